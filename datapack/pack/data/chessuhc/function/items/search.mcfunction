# Finds players who carry something that heals. `clear` is kept for them, since even one that finds nothing upsets an open inventory.
# caller: poll/gather
<%- range $slots := .CarriedSlots %><% range $.Healing %>
execute as @a[tag=cu.live] if items entity @s <% $slots %> <% . %> run clear @s <% . %>
<%- end %><% end %>
