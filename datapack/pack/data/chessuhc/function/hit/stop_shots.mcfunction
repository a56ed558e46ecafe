# Removes what harmless players have launched. Tick functions run before anything moves, so it never lands.
# Everyone is harmless in a pause, so what was in flight when it began is spared.
# caller: tick
execute as @e[type=#minecraft:impact_projectiles,tag=!cu.flying] if function chessuhc:hit/is_peaceful run kill @s
<%- range .Version.ThrownPotions %>
execute as @e[type=<% . %>,tag=!cu.flying] if function chessuhc:hit/is_peaceful run kill @s
<%- end %>
