# Draws one HUD between polls. After five seconds without one it says that the referee is offline.
# as:     a bound player
# caller: hud/alone
execute store result storage chessuhc:tmp row.i int 1 run scoreboard players get @s cu.id
function chessuhc:hud/draw with storage chessuhc:tmp row
