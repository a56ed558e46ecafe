# Notes a hit by another player.
# as:     a player hurt by something with a source entity; without one, `on attacker` could be stale
# caller: advancement chessuhc:hit
advancement revoke @s only chessuhc:hit
data modify storage chessuhc:tmp event set value {kind:"hit"}
execute if entity @s[tag=cu.live] run function chessuhc:hit/blame
