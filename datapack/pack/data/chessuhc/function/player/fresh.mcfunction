# Readies a player for a kit: nothing carried over from before, and full health and food.
# as:     the player
# caller: the daemon, in a parcel
execute if entity @s[tag=cu.stashed,tag=!cu.packed] run function chessuhc:stash/items
function chessuhc:items/take_back
execute if entity @s[tag=cu.item] run function chessuhc:items/power
<%- range .Effects %>
effect clear @s[tag=!cu.has.<% . %>] minecraft:<% . %>
<%- end %>
function chessuhc:resist/wear
effect give @s minecraft:instant_health 1 8 true
effect give @s minecraft:saturation 1 19 true
return 1
