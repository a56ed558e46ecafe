# Reads one player without serialising their NBT. A missing score or modifier reads as 0.
# as, at: a bound player
# caller: poll
execute store result storage chessuhc:tmp id int 1 run scoreboard players get @s cu.id
# The checksum leaves the flags' ten bits clear, so one number carries both.
execute store result storage chessuhc:tmp row.f int 1 run scoreboard players operation @s cu.flags += @s cu.sum
execute store result storage chessuhc:tmp row.h int 1 run attribute @s <% attribute "max_health" %> base get
execute store result storage chessuhc:tmp row.a int 1 run attribute @s <% attribute "attack_damage" %> modifier value get chessuhc:a 1000
execute store result storage chessuhc:tmp row.m int 1 run attribute @s <% attribute "movement_speed" %> modifier value get chessuhc:a 1000
# Sculk sensors notice the marker's death, so only the living are probed. For the others, p is a leftover.
execute if entity @s[tag=cu.live] summon minecraft:marker run function chessuhc:locate
function chessuhc:poll/file with storage chessuhc:tmp
