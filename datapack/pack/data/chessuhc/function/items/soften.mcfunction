# Undoes items/harden.
# as:     the player
# caller: items/armour
<%- range .ArmourSlots %>
execute if items entity @s <% . %> *[minecraft:custom_data~{chessuhc:1}] run item modify entity @s <% . %> {<% $.Version.FunctionKey %>:"minecraft:set_components",components:{"!minecraft:unbreakable":{},"!minecraft:custom_data":{}}}
<%- end %>
