# Queues one trigger, and readies it for the next use.
# as, at: the player who typed it
# caller: trigger/collect, with {name}
$data modify storage chessuhc:tmp event set value {kind:"trigger",name:"$(name)"}
$execute store result storage chessuhc:tmp event.value int 1 run scoreboard players get @s $(name)
$scoreboard players set @s $(name) 0
$scoreboard players enable @s $(name)
execute if function chessuhc:trigger/is_grounded run data modify storage chessuhc:tmp event.grounded set value 1
function chessuhc:ledger/append
