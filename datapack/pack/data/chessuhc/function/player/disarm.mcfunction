# Makes a player harmless. Sharpness lands even at no attack damage, but not at no attack speed.
# as:     the player
# caller: player/hold
attribute @s <% attribute "attack_speed" %> modifier add chessuhc:a -1 add_multiplied_total
tag @s add cu.peace
