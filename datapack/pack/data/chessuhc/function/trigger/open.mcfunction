# Lets everyone use every trigger, so that tab completion tells no role. `set 0` locks one unseen, hence the repeats.
# caller: audit, trigger/make; the daemon, in a batch, after it has bound players
data modify storage chessuhc:tmp groups set from storage chessuhc:state groups
function chessuhc:trigger/enable with storage chessuhc:tmp groups[-1]
return 1
