# Gives back items and experience. Levels go first, or the points could be refused.
# as:     the player
# caller: stash/restore, with {levels, points}
function chessuhc:items/take_back
$experience set @s $(levels) levels
$experience set @s $(points) points
tag @s add cu.owner
execute if data storage chessuhc:tmp own.items[0] at @s summon minecraft:item_display run function chessuhc:stash/unpack with storage chessuhc:tmp own.items[0]
tag @s remove cu.owner
