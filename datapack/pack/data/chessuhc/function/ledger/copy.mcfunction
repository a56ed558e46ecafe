# Moves events to the poll until it holds 64.
# caller: ledger/page, itself
data modify storage chessuhc:io reply.events append from storage chessuhc:tmp rest[0]
data remove storage chessuhc:tmp rest[0]
execute unless data storage chessuhc:io reply.events[63] run function chessuhc:ledger/copy
