# Forgets the events up to one that the daemon has dealt with.
# The salt keeps a resent acknowledgement from eating new events that reuse old numbers.
# caller: the daemon, in a batch, with {n, salt}
$execute unless data storage chessuhc:state queue[{n:$(n),salt:$(salt)}] run return 0
$scoreboard players set #ack cu.v $(n)
function chessuhc:ledger/trim
return 1
