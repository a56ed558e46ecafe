# Lowers an enchantment to its cap on what a player holds or wears.
# as:     the player
# caller: the daemon, in a batch, with {id, cap, over}; over is cap + 1
<%- range .WornSlots %>
$execute if items entity @s <% . %> *[minecraft:enchantments~[{enchantments:"$(id)",levels:{min:$(over)}}]] run item modify entity @s <% . %> {<% $.Version.FunctionKey %>:"minecraft:set_enchantments",enchantments:{"$(id)":$(cap)}}
<%- end %>
