# Takes back the kit, and what was gained with it.
# as:     a player with the tag cu.kit
clear @s
experience set @s 0 levels
experience set @s 0 points
tag @s remove cu.kit
