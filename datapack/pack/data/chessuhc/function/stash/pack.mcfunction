# Copies each slot that holds something.
# as:     an item display summoned for the purpose
# caller: stash/copy
<%- range .AllSlots %>
execute if items entity @a[tag=cu.owner,limit=1] <% . %> * run function chessuhc:stash/slot {slot:"<% . %>"}
<%- end %>
kill @s
