# Undoes hit/approach.
# as:     the player
# caller: tick/watch, player/unmodify
tag @s remove cu.close
attribute @s <% attribute "attack_damage" %> modifier remove chessuhc:b
attribute @s <% attribute "attack_speed" %> modifier remove chessuhc:b
