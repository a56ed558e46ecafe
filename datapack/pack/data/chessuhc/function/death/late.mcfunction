# Catches a death that no advancement reported. The player may have respawned by now.
# as:     the victim
# caller: tick, poll
data modify storage chessuhc:tmp grave set from entity @s LastDeathLocation
execute store result storage chessuhc:tmp grave.x int 1 run data get storage chessuhc:tmp grave.pos[0]
execute store result storage chessuhc:tmp grave.y int 1 run data get storage chessuhc:tmp grave.pos[1]
execute store result storage chessuhc:tmp grave.z int 1 run data get storage chessuhc:tmp grave.pos[2]
function chessuhc:death/there with storage chessuhc:tmp grave
