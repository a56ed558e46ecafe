# Takes a seated player off the board, whether or not the daemon is there, and queues the death.
# as, at: the victim
# caller: death/now
# writes: cu.down, which keeps player/hold away until the daemon has seen this death
execute unless entity @s[tag=cu.live] run return 0
data modify storage chessuhc:tmp event set value {kind:"death"}
execute store result storage chessuhc:tmp event.by int 1 run scoreboard players get #killer cu.v
execute store result storage chessuhc:tmp event.kept int 1 run scoreboard players get @s cu.keep
execute summon minecraft:marker run function chessuhc:locate
execute if dimension minecraft:overworld run data modify storage chessuhc:tmp event.pos set from storage chessuhc:tmp row.p
# An id may have been changed since the last poll.
data modify storage chessuhc:tmp event.uuid set from entity @s UUID
function chessuhc:ledger/append
scoreboard players operation @s cu.down = #event cu.v
tag @s remove cu.live
# Every tab list shows a spectator, so a death that may be undone waits in limbo instead.
execute unless score @s cu.keep matches 2 run gamemode spectator @s
tag @s[scores={cu.keep=2}] add cu.limbo
tag @s[tag=cu.limbo] add cu.peace
tag @s[tag=cu.limbo] add cu.restrained
tag @s[tag=cu.limbo] add cu.watched
execute unless score @s cu.keep matches 1.. run function chessuhc:items/spill
tag @e[type=minecraft:item,tag=cu.spilled] remove cu.spilled
scoreboard players set @s cu.keep 0
