# Runs the commands left in the batch, and notes how each went.
# caller: batch, itself
data modify storage chessuhc:tmp line.cmd set from storage chessuhc:tmp batch.do[0]
function chessuhc:batch/line
execute if score #ok cu.v matches ..0 run scoreboard players operation #failed cu.v += #bit cu.v
scoreboard players operation #bit cu.v += #bit cu.v
data remove storage chessuhc:tmp batch.do[0]
execute if data storage chessuhc:tmp batch.do[0] run function chessuhc:batch/next
