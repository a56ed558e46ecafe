# Does what cannot wait for a poll.
# caller: #minecraft:tick
execute as @a[scores={cu.deaths=1..}] run function chessuhc:death/late
scoreboard players set #killer cu.v 0
scoreboard players set @a[scores={cu.kills=1..}] cu.kills 0
execute as @a[scores={cu.taken=1..}] run function chessuhc:resist/weigh
execute as @a[scores={cu.absorbed=1..}] run function chessuhc:resist/weigh
execute if entity @a[tag=cu.peace] run function chessuhc:hit/stop_shots
scoreboard players add #quiet cu.v 1
execute if score #quiet cu.v matches 30.. run function chessuhc:hud/alone
