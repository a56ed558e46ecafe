# Removes acknowledged events from the head of the queue.
# caller: ledger/ack, itself
execute unless data storage chessuhc:state queue[0] run return 0
execute store result score #head cu.v run data get storage chessuhc:state queue[0].n
execute if score #head cu.v > #ack cu.v run return 0
data remove storage chessuhc:state queue[0]
function chessuhc:ledger/trim
