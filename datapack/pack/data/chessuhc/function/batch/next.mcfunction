# Runs the commands left in storage chessuhc:tmp do, and notes how each went.
# caller: batch, itself
scoreboard players set #ok cu.v -1
data modify storage chessuhc:tmp cmd set from storage chessuhc:tmp do[0]
function chessuhc:batch/run with storage chessuhc:tmp
execute if score #ok cu.v matches -1 run scoreboard players operation #unparsed cu.v += #bit cu.v
execute if score #ok cu.v matches ..0 run scoreboard players operation #failed cu.v += #bit cu.v
scoreboard players operation #bit cu.v += #bit cu.v
data remove storage chessuhc:tmp do[0]
execute if data storage chessuhc:tmp do[0] run function chessuhc:batch/next
