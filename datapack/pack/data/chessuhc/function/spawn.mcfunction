# Writes the position that it runs at, which over RCON is the world spawn, to storage chessuhc:tmp row.p.
# caller: the daemon, as `execute if function chessuhc:spawn run data get ...`
data remove storage chessuhc:tmp row.p
execute summon minecraft:marker run function chessuhc:locate
return 1
