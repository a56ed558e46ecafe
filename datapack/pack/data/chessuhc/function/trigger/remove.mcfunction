# Removes each trigger left in the list of verbs.
# caller: uninstall, itself, with {name}
$scoreboard objectives remove $(name)
data remove storage chessuhc:state verbs[0]
execute if data storage chessuhc:state verbs[0] run function chessuhc:trigger/remove with storage chessuhc:state verbs[0]
