# Takes away what heals, and sees that everyone has the power item and that none lies about.
# `clear` is kept for those who need it, since even one that finds nothing upsets an open inventory.
# Until the kit comes, what a player carries is their own.
# caller: poll/gather
<%- range $slots := .CarriedSlots %><% range $.Healing %>
execute as @a[tag=cu.live,tag=cu.kit] if items entity @s <% $slots %> <% . %> run clear @s <% . %>
<%- end %><% end %>
execute unless entity @a[tag=cu.item] run return 0
execute as @e[type=minecraft:item] if items entity @s contents <% .PowerItem %> run kill @s
execute as @e[type=minecraft:player,tag=cu.item,tag=cu.kit]<% range .CarriedSlots %> unless items entity @s <% . %> <% $.PowerItem %><% end %> unless items entity @s player.crafting.* <% .PowerItem %> run function chessuhc:items/power
