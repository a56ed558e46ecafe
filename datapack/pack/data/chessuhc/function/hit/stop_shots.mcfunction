# Removes what harmless players have launched. Tick functions run before anything moves, so it never lands.
# caller: tick
execute as @e[type=#minecraft:impact_projectiles] if function chessuhc:hit/is_peaceful run kill @s
<%- range .Version.ThrownPotions %>
execute as @e[type=<% . %>] if function chessuhc:hit/is_peaceful run kill @s
<%- end %>
