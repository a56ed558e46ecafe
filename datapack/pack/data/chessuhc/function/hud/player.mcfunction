# Draws one HUD between polls.
# as:     a bound player
# caller: hud/alone
execute store result storage chessuhc:tmp id int 1 run scoreboard players get @s cu.id
execute if score #quiet cu.v matches ..100 run return run function chessuhc:hud/usual with storage chessuhc:tmp
function chessuhc:hud/offline with storage chessuhc:tmp
