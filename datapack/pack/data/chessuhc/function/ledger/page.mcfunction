# Copies the oldest 64 events to the poll.
# caller: poll/gather
execute unless data storage chessuhc:state queue[64] run return run data modify storage chessuhc:io reply.events set from storage chessuhc:state queue
data modify storage chessuhc:io reply.more set value 1
data modify storage chessuhc:tmp rest set from storage chessuhc:state queue
function chessuhc:ledger/copy
data remove storage chessuhc:tmp rest
