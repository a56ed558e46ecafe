# Keeps an immune player from being knocked about.
# as:     the player
# caller: player/hold
attribute @s <% attribute "knockback_resistance" %> modifier add chessuhc:a 1 add_value
attribute @s <% attribute "explosion_knockback_resistance" %> modifier add chessuhc:a 1 add_value
