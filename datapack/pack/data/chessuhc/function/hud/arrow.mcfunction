# Works out which way a player's goal lies from where they face, and redraws their HUD if that has changed.
# as, at: a player with the tag cu.arrow
# caller: tick/watch
execute summon minecraft:marker run function chessuhc:hud/yaw
scoreboard players operation #turn cu.v += @s cu.bearing
scoreboard players add #turn cu.v 22
scoreboard players operation #turn cu.v %= #360 cu.v
execute store result storage chessuhc:tmp row.turn int 1 run scoreboard players operation #turn cu.v /= #45 cu.v
execute if score #turn cu.v = @s cu.turn run return 0
scoreboard players operation @s cu.turn = #turn cu.v
execute store result storage chessuhc:tmp row.i int 1 run scoreboard players get @s cu.id
function chessuhc:hud/point with storage chessuhc:tmp row
data modify storage chessuhc:tmp words set from storage chessuhc:state words.en
execute if entity @s[tag=cu.french] run data modify storage chessuhc:tmp words set from storage chessuhc:state words.fr
function chessuhc:hud/draw with storage chessuhc:tmp row
