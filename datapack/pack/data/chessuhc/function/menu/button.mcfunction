# Completes each button left, whose tokens count up. Sent whole, they would be three times as long.
# caller: menu/dialog, itself, with {token}
$data modify storage chessuhc:tmp menu.buttons[0].action set value {type:"run_command",command:"trigger chess set $(token)"}
execute unless data storage chessuhc:tmp menu.buttons[0].width run data modify storage chessuhc:tmp menu.buttons[0].width set from storage chessuhc:tmp menu.width
data modify storage chessuhc:tmp menu.dialog.actions append from storage chessuhc:tmp menu.buttons[0]
data remove storage chessuhc:tmp menu.buttons[0]
execute store result storage chessuhc:tmp menu.token int 1 run scoreboard players add #token cu.v 1
execute if data storage chessuhc:tmp menu.buttons[0] run function chessuhc:menu/button with storage chessuhc:tmp menu
