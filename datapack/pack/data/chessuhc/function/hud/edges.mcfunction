# Shows the line between two squares to a player who is near it, and to nobody else.
# caller: poll/gather, with the lines' coordinates {x0...x6, z0...z6}
<%- range .Lines %>
$execute as @a[tag=cu.live] at @s positioned $(x<% . %>) ~ ~ if entity @s[distance=..5] run particle minecraft:end_rod ~ ~1 ~ 0 0.7 3 0 12 force @s
$execute as @a[tag=cu.live] at @s positioned ~ ~ $(z<% . %>) if entity @s[distance=..5] run particle minecraft:end_rod ~ ~1 ~ 3 0.7 0 0 12 force @s
<%- end %>
