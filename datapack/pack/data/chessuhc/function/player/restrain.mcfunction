# Puts on the modifiers that go with a player's tags. Safe to run twice.
# as:     the player
# caller: player/hold, audit
# Sharpness lands even at no attack damage, but not at no attack speed.
attribute @s[tag=cu.peace] <% attribute "attack_speed" %> modifier add chessuhc:a -1 add_multiplied_total
attribute @s[tag=cu.still] <% attribute "jump_strength" %> modifier add chessuhc:a -1 add_multiplied_total
attribute @s[tag=cu.still] <% attribute "entity_interaction_range" %> modifier add chessuhc:a -1 add_multiplied_total
attribute @s[tag=cu.soft] <% attribute "fall_damage_multiplier" %> modifier add chessuhc:a -1 add_multiplied_total
attribute @s[scores={cu.res=100}] <% attribute "knockback_resistance" %> modifier add chessuhc:a 1 add_value
attribute @s[scores={cu.res=100}] <% attribute "explosion_knockback_resistance" %> modifier add chessuhc:a 1 add_value
