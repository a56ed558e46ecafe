# Queues a hit, unless the same one was queued since the last poll.
# as:     the victim
# caller: hit/blame, with {kind, by, who}
$execute if data storage chessuhc:state hits.$(kind)_$(by)_$(who) run return 0
$data modify storage chessuhc:state hits.$(kind)_$(by)_$(who) set value 1
function chessuhc:ledger/append
