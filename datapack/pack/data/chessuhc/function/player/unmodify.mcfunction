# Takes off the modifiers, marks and effects of the last hold. Adding over a modifier would keep the old amount.
# as:     the player
# caller: player/hold, player/release
<%- range .Modified %>
attribute @s <% attribute . %> modifier remove chessuhc:a
<%- end %>
effect clear @s[tag=cu.blind] minecraft:blindness
effect clear @s[tag=cu.glow] minecraft:glowing
tag @s remove cu.blind
tag @s remove cu.glow
tag @s remove cu.peace
tag @s remove cu.live
