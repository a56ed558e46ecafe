# Reads one player without serialising their NBT, and draws their HUD. A missing score reads as 0.
# as, at: a bound player
# caller: poll/gather
execute store result storage chessuhc:tmp row.i int 1 run scoreboard players get @s cu.id
# The checksum leaves the flags' ten bits clear, so one number carries both.
execute store result storage chessuhc:tmp row.f int 1 run scoreboard players operation @s cu.flags += @s cu.sum
execute store result storage chessuhc:tmp row.v int 1 run scoreboard players get @s cu.health
# Sculk sensors notice the marker's death, so only the living are probed. For the others, p is a leftover.
execute if entity @s[tag=cu.live] summon minecraft:marker run function chessuhc:locate
function chessuhc:poll/file with storage chessuhc:tmp row
