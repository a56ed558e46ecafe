# Forgets every binding and HUD.
# caller: claim; the daemon, in a batch, after a restart
function chessuhc:setup
scoreboard players reset * cu.id
# The ledger's numbers may have started again, and an old death would then keep every hold away.
execute unless data storage chessuhc:state queue[0] run scoreboard players reset * cu.down
data remove storage chessuhc:state hud
return 1
