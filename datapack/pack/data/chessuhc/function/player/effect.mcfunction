# Gives each effect left in the hold, for good. The daemon keeps the time, since an effect would run down in a pause.
# as:     the player
# caller: player/hold, itself, with {id, level}; level counts from 0
$effect give @s minecraft:$(id) infinite $(level) true
$tag @s add cu.has.$(id)
tag @s add cu.effects
data remove storage chessuhc:tmp hold.effects[0]
execute if data storage chessuhc:tmp hold.effects[0] run function chessuhc:player/effect with storage chessuhc:tmp hold.effects[0]
