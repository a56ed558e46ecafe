# Gives a stack in the game's own way.
# as:     the player
# caller: items/gift, with {item, count}
$give @s $(item) $(count)
