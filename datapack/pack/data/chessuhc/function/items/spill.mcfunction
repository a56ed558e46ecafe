# Drops a whole inventory. keepInventory is on for everyone, so that a death can be undone.
# as:     the player
# at:     where the items fall
# writes: tag cu.spilled on the items, for the caller to remove
clear @s <% .PowerItem %>
<%- range .Slots %>
execute if items entity @s <% . %> * run function chessuhc:items/slot {slot:"<% . %>"}
<%- end %>
clear @s
return 1
