# Puts a player back where they stood, with the health that they had.
# as:     the player
# caller: stash/restore, with {dimension, x, y, z, yaw, pitch, life}
# A macro prints 10.0 as 10, which would be the middle of the block; an offset is exact.
$execute in $(dimension) positioned 0.0 0.0 0.0 run tp @s ~$(x) ~$(y) ~$(z) $(yaw) $(pitch)
# A teleport does not end a fall, but a tick of Slow Falling does. A minute of it lasts from the top of the world to the bottom.
execute store result score #fallen cu.v run data get entity @s <% .Version.FallDistance %>
execute if score #fallen cu.v matches 1.. run effect give @s minecraft:slow_falling 1 0 true
execute if data storage chessuhc:tmp own.aloft run effect give @s[gamemode=!creative,gamemode=!spectator] minecraft:slow_falling 60 0 true
effect give @s minecraft:instant_health 1 8 true
# Health cannot be written. So if they were hurt, the maximum holds it down until the healing is over.
execute store result score #life cu.v run data get storage chessuhc:tmp own.life 100
execute store result score #most cu.v run attribute @s <% attribute "max_health" %> get 100
execute if score #life cu.v >= #most cu.v run return 0
$attribute @s <% attribute "max_health" %> base set $(life)
tag @s add cu.mending
schedule function chessuhc:stash/mend_all 3t
