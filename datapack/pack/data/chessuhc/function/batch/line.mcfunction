# Runs storage chessuhc:tmp line.cmd. If it does not parse, the batch's current command is marked so.
# caller: batch/next, parcel/next
scoreboard players set #ok cu.v -1
function chessuhc:batch/run with storage chessuhc:tmp line
execute if score #ok cu.v matches -1 if score #unparsed cu.v < #bit cu.v run scoreboard players operation #unparsed cu.v += #bit cu.v
