# Collects and unlocks each trigger left in storage chessuhc:tmp verbs.
# Everyone gets every trigger, so tab completion tells no role.
# caller: poll, itself, with {name}
$scoreboard players enable @a $(name)
$execute as @a[scores={cu.id=1..,cu.left=0}] unless score @s $(name) matches 0 at @s run function chessuhc:trigger/take {name:"$(name)"}
data remove storage chessuhc:tmp verbs[-1]
execute if data storage chessuhc:tmp verbs[0] run function chessuhc:trigger/next with storage chessuhc:tmp verbs[-1]
