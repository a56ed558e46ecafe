# Stands in for #minecraft:tick, which one missing function in any other pack voids for all of them.
# It stops as soon as it finds that the tick function has run without it.
# caller: a schedule, set by each poll and by itself
execute store success score #standby cu.v if score #quiet cu.v = #seen cu.v
execute if score #standby cu.v matches 0 run return 0
function chessuhc:tick
scoreboard players operation #seen cu.v = #quiet cu.v
schedule function chessuhc:tick/standby 1t
