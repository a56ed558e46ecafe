# Gives one.
# as:     the player
# caller: stash/effects, with {id, seconds, amplifier}
$effect give @s $(id) $(seconds) $(amplifier)
