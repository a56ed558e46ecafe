# Writes the first empty slot to storage chessuhc:tmp put.slot. The end of the hotbar comes first.
# as:      the player
# caller:  items/power, items/gift, stash/copy
# returns: 0 if there is none
<%- range .Pockets %>
execute unless items entity @s <% . %> * run return run data modify storage chessuhc:tmp put.slot set value "<% . %>"
<%- end %>
return 0
