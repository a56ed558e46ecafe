# Copies the oldest 64 events to the poll.
# caller: poll
execute unless data storage chessuhc:state queue[64] run return run data modify storage chessuhc:io poll.events set from storage chessuhc:state queue
data modify storage chessuhc:io poll.more set value 1
data modify storage chessuhc:tmp rest set from storage chessuhc:state queue
function chessuhc:ledger/copy
data remove storage chessuhc:tmp rest
