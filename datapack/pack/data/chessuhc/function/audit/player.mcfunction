# Reads the attributes that a hold sets. A missing modifier reads as 0.
# as:     a bound player
# caller: audit
execute store result storage chessuhc:tmp worn.i int 1 run scoreboard players get @s cu.id
execute store result storage chessuhc:tmp worn.h int 1 run attribute @s <% attribute "max_health" %> base get
execute store result storage chessuhc:tmp worn.a int 1 run attribute @s <% attribute "attack_damage" %> modifier value get chessuhc:a 1000
execute store result storage chessuhc:tmp worn.m int 1 run attribute @s <% attribute "movement_speed" %> modifier value get chessuhc:a 1000
data modify storage chessuhc:io reply.worn append from storage chessuhc:tmp worn
