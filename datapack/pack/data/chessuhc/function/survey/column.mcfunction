# Loads, reads and releases one column. A chunk that was forced already stays so.
# at:     the column
execute store success score #forced cu.v run forceload add ~ ~
data modify storage chessuhc:io reply.ground append value {y:0}
execute positioned over motion_blocking_no_leaves run function chessuhc:survey/look
execute if score #forced cu.v matches 1 run forceload remove ~ ~
return 1
