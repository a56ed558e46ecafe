# Does what cannot wait for a poll.
# caller: #minecraft:tick, or else tick/standby
execute as @a[scores={cu.deaths=1..}] run function chessuhc:death/late
execute as @a[scores={cu.taken=1..}] run function chessuhc:resist/weigh
execute as @a[scores={cu.absorbed=1..}] run function chessuhc:resist/weigh
execute as @a[scores={cu.click=1..}] at @s run function chessuhc:use
execute as @a[tag=cu.light] if items entity @s weapon.mainhand #chessuhc:heavy run function chessuhc:player/rate
execute as @a[tag=cu.heavy] unless items entity @s weapon.mainhand #chessuhc:heavy run function chessuhc:player/rate
# Tick functions run before anything moves, so a shot never lands. What was in flight when a pause began is spared.
execute if entity @a[tag=cu.restrained] as @e[type=#chessuhc:shots,tag=!cu.flying] at @s if function chessuhc:hit/is_forbidden run kill @s
execute if entity @a[tag=cu.watched] run function chessuhc:tick/watch
scoreboard players add #quiet cu.v 1
execute if score #quiet cu.v matches 30.. run function chessuhc:hud/alone
