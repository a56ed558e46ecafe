# Opens the rehearsal of `chessuhc doctor --play`. From here on the pack ends it by itself if doctor goes silent.
# as:     the player
# caller: doctor, in a batch
data modify storage chessuhc:state rehearsal set value {undo:[]}
scoreboard players operation #rehearser cu.v = #owner cu.v
scoreboard players operation #rehearsed cu.v = @s cu.id
tag @s add cu.rehearsing
advancement revoke @s only chessuhc:rehearsal
return run function chessuhc:rehearsal/beat
