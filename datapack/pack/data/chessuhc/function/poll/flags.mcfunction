# Sums up in cu.flags what selectors can tell of each player: one command a flag, not one a player.
# caller: poll/gather
scoreboard players set @a cu.flags 0
scoreboard players add @a[gamemode=adventure] cu.flags 1
scoreboard players add @a[gamemode=spectator] cu.flags 2
scoreboard players add @a[gamemode=creative] cu.flags 3
# @e leaves out players on the death screen, and a distance those in other dimensions.
scoreboard players add @e[type=minecraft:player] cu.flags 4
execute in minecraft:overworld run scoreboard players add @a[distance=0..] cu.flags 8
scoreboard players add @a[tag=cu.held] cu.flags 16
scoreboard players add @a[tag=cu.live] cu.flags 32
function chessuhc:poll/effects
scoreboard players add @a[tag=cu.lapsed] cu.flags 64
scoreboard players add @a[team=chessuhc] cu.flags 128
