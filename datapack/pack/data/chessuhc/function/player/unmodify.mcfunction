# Takes off the modifiers, tags and effects of the last hold. Adding over a modifier would keep the old amount.
# as:     the player
# caller: player/hold, player/release
<%- range .Modified %>
attribute @s <% attribute . %> modifier remove chessuhc:a
<%- end %>
execute if entity @s[tag=cu.close] run function chessuhc:hit/part
execute if entity @s[tag=cu.effects] run function chessuhc:player/cure
# A game begun with the first release marks two effects in its own way.
effect clear @s[tag=cu.blind] minecraft:blindness
effect clear @s[tag=cu.glow] minecraft:glowing
<%- range .Marks %>
tag @s remove cu.<% . %>
<%- end %>
<%- range .Passing %>
tag @s remove cu.<% . %>
<%- end %>
