# Makes the objectives of storage chessuhc:state groups, which needs no reload.
# caller: setup; the daemon, in a batch
data modify storage chessuhc:tmp groups set from storage chessuhc:state groups
function chessuhc:trigger/add with storage chessuhc:tmp groups[-1]
execute store result score #objectives cu.v run scoreboard objectives list
return run function chessuhc:trigger/open
