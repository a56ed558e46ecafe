# Gives back each potion effect left in the stash, to the second.
# as:     the player
# caller: stash/restore, itself
data modify storage chessuhc:tmp effect set value {amplifier:0}
data modify storage chessuhc:tmp effect merge from storage chessuhc:tmp own.effects[0]
execute store result storage chessuhc:tmp effect.seconds int 1 run data get storage chessuhc:tmp effect.duration 0.05
execute if data storage chessuhc:tmp effect{seconds:-1} run data modify storage chessuhc:tmp effect.seconds set value "infinite"
execute unless data storage chessuhc:tmp effect{seconds:0} run function chessuhc:stash/effect with storage chessuhc:tmp effect
data remove storage chessuhc:tmp own.effects[0]
execute if data storage chessuhc:tmp own.effects[0] run function chessuhc:stash/effects
