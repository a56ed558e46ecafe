# Weighs the damage just taken. Resistance comes in steps of 20%, so a figure in between is
# made by alternating the levels around it; weighing keeps fire ticks from using up the strong turns.
# as:     a player who took damage
# caller: tick
scoreboard players operation #raw cu.v = @s cu.taken
scoreboard players operation #raw cu.v += @s cu.absorbed
scoreboard players set @s cu.taken 0
scoreboard players set @s cu.absorbed 0
execute unless score @s cu.res matches 1..99 run return 0
execute if score @s cu.level matches 5 run return 0
# raw = damage * 100 / (100 - 20 * level)
scoreboard players set #share cu.v 5
scoreboard players operation #share cu.v -= @s cu.level
scoreboard players operation #share cu.v *= #20 cu.v
scoreboard players operation #raw cu.v *= #100 cu.v
scoreboard players operation #raw cu.v /= #share cu.v
scoreboard players operation @s cu.raw = #raw cu.v
function chessuhc:resist/owe
