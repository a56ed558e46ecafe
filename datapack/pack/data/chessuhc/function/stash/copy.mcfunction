# Adds a player's own items and experience to their stash, and files it. An item display carries each stack to storage, whole.
# as:     the player
# caller: stash/body, stash/items
<%- range .LooseSlots %>
data modify storage chessuhc:tmp put set value {from:"<% . %>"}
execute if items entity @s <% . %> * if function chessuhc:items/find_room run function chessuhc:stash/pocket with storage chessuhc:tmp put
<%- end %>
data modify storage chessuhc:tmp own.items set value []
execute store result storage chessuhc:tmp own.levels int 1 run experience query @s levels
execute store result storage chessuhc:tmp own.points int 1 run experience query @s points
tag @s add cu.owner
execute at @s summon minecraft:item_display run function chessuhc:stash/pack
tag @s remove cu.owner
function chessuhc:stash/put with storage chessuhc:tmp own
