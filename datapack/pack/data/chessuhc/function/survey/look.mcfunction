# Judges one column. The height map stops on fluids and passes through leaves, so both are checked.
# at:     the first free block over the ground
# caller: survey/column
execute summon minecraft:marker run function chessuhc:locate
execute store result storage chessuhc:io reply.ground[-1].y int 1 run data get storage chessuhc:tmp row.p[1]
execute if block ~ ~-1 ~ #chessuhc:wet run return run data modify storage chessuhc:io reply.ground[-1].water set value 1
execute unless block ~ ~-1 ~ #chessuhc:unsafe if block ~ ~ ~ #chessuhc:open if block ~ ~1 ~ #chessuhc:open run data modify storage chessuhc:io reply.ground[-1].safe set value 1
