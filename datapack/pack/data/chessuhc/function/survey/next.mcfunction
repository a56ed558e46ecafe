# Loads, reads and releases each column left. A chunk that was forced already stays so.
# caller: survey, itself, with {x, z}
$execute store success score #forced cu.v run forceload add $(x) $(z)
data modify storage chessuhc:io survey.ground append value {y:0,safe:0,water:0}
$execute positioned $(x) 0 $(z) positioned over motion_blocking_no_leaves run function chessuhc:survey/look
$execute if score #forced cu.v matches 1 run forceload remove $(x) $(z)
data remove storage chessuhc:tmp columns[0]
execute if data storage chessuhc:tmp columns[0] run function chessuhc:survey/next with storage chessuhc:tmp columns[0]
