# Puts a stack in a slot. It fails if the item does not stack so high.
# as:     the player
# caller: items/power, items/gift, with {slot, item, count}
$return run item replace entity @s $(slot) with $(item) $(count)
