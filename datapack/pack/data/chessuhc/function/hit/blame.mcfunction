# Names the attacker. Mobs have no id, and are left out.
# as:     the victim
# caller: hit/any, hit/sword
scoreboard players set #attacker cu.v 0
execute on attacker run scoreboard players operation #attacker cu.v = @s[type=minecraft:player] cu.id
execute if score #attacker cu.v matches 0 run return 0
execute store result storage chessuhc:tmp event.by int 1 run scoreboard players get #attacker cu.v
execute store result storage chessuhc:tmp event.who int 1 run scoreboard players get @s cu.id
function chessuhc:hit/once with storage chessuhc:tmp event
