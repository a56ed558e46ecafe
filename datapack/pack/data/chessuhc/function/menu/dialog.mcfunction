# Shows the dialog that has been put together for a player.
# as:     the player
# caller: the daemon, in a batch, with {id}
$execute unless data storage chessuhc:tmp menus.$(id).dialog.type run return 0
$data modify storage chessuhc:tmp menu set from storage chessuhc:tmp menus.$(id)
$data remove storage chessuhc:tmp menus.$(id)
execute store result score #token cu.v run data get storage chessuhc:tmp menu.token
execute if data storage chessuhc:tmp menu.buttons[0] run function chessuhc:menu/button with storage chessuhc:tmp menu
return run function chessuhc:menu/show with storage chessuhc:tmp menu
