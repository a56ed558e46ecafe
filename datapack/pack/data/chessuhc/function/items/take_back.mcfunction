# Takes back the kit, and what was gained with it. The ender chest is emptied only if its own contents are stashed.
# as:     the player
clear @s
experience set @s 0 levels
experience set @s 0 points
tag @s remove cu.kit
execute unless items entity @s[tag=cu.packed] enderchest.* * run return 0
<%- range .EnderSlots %>
item replace entity @s[tag=cu.packed] <% . %> with minecraft:air
<%- end %>
