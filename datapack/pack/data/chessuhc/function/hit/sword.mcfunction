# Notes a hit by another player's sword. hit/any runs for it too.
# as:     a player hurt directly by something that holds a sword
# caller: advancement chessuhc:sword
advancement revoke @s only chessuhc:sword
data modify storage chessuhc:tmp event set value {kind:"sword"}
execute if entity @s[tag=cu.live] run function chessuhc:hit/blame
