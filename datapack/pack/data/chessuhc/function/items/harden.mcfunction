# Makes what a player wears unbreakable.
# as:     the player
# caller: items/armour
<%- range .ArmourSlots %>
execute if items entity @s <% . %> *[!minecraft:unbreakable] run item modify entity @s <% . %> {<% $.Version.FunctionKey %>:"minecraft:set_components",components:{"minecraft:unbreakable":{},"minecraft:custom_data":{chessuhc:1}}}
<%- end %>
