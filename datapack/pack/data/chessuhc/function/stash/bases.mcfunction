# Puts back the two base values that a hold changes.
# as:     the player
# caller: stash/restore, stash/mend, with {health, rate}
$attribute @s <% attribute "max_health" %> base set $(health)
$attribute @s <% attribute "attack_speed" %> base set $(rate)
