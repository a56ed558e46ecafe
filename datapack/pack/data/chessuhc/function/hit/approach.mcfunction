# Disarms a player who has come near another during the truce.
# as:     the player
# caller: tick/watch
tag @s add cu.close
attribute @s <% attribute "attack_damage" %> modifier add chessuhc:b -1 add_multiplied_total
attribute @s <% attribute "attack_speed" %> modifier add chessuhc:b -1 add_multiplied_total
