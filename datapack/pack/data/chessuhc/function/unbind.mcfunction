# Forgets every binding and HUD.
# caller: claim; the daemon, in a batch, after a restart
function chessuhc:setup
scoreboard players reset * cu.id
data remove storage chessuhc:state hud
return 1
