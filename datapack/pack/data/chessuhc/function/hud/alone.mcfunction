# Stands in for the poll, once a second, while none comes. #quiet counts the ticks since the last.
# caller: tick
scoreboard players operation #beat cu.v = #quiet cu.v
scoreboard players operation #beat cu.v %= #20 cu.v
execute unless score #beat cu.v matches 10 run return 0
# Someone captured while offline must not come back to life.
gamemode spectator @a[scores={cu.out=1},gamemode=!spectator]
function chessuhc:hud/clock
execute as @a[scores={cu.id=1..,cu.left=0}] run function chessuhc:hud/player
