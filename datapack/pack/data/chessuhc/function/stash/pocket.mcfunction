# Moves a stack from the cursor or the crafting grid into the inventory. The game saves neither, so it is not put back there.
# as:     the player
# caller: stash/copy, with {from, slot}
$item replace entity @s $(slot) from entity @s $(from)
$item replace entity @s $(from) with minecraft:air
