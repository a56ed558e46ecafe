# Looks after the players who need it every tick. Most of the time there are none.
# caller: tick
# Someone whose death may be undone waits out of sight and out of reach.
execute as @e[type=minecraft:player,tag=cu.limbo] at @s unless entity @s[y=900,dy=200] run tp @s ~ 1000 ~
# A team can forbid friendly fire, but plugins own teams. So during the truce a player is disarmed while another is near.
execute as @a[tag=cu.truce] at @s store result score @s cu.near if entity @a[tag=cu.live,distance=..8]
execute as @a[tag=cu.truce,tag=!cu.close,scores={cu.near=2..}] run function chessuhc:hit/approach
execute as @a[tag=cu.close,scores={cu.near=..1}] run function chessuhc:hit/part
scoreboard players operation #beat cu.v = #quiet cu.v
scoreboard players operation #beat cu.v %= #4 cu.v
execute if score #beat cu.v matches 0 as @a[tag=cu.arrow,scores={cu.id=1..,cu.left=0}] at @s run function chessuhc:hud/arrow
