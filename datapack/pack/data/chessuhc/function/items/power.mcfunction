# Gives the power item, if there is room. It is tried again at each poll.
# as:     a player who lacks it
# caller: items/search, player/fresh
data remove storage chessuhc:tmp put
data modify storage chessuhc:tmp put set from storage chessuhc:state words.en.power
execute if entity @s[tag=cu.french] run data modify storage chessuhc:tmp put set from storage chessuhc:state words.fr.power
execute if function chessuhc:items/find_room run function chessuhc:items/fill with storage chessuhc:tmp put
