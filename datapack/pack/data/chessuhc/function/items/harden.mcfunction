# Makes what an immune player wears unbreakable, since armour wears before Resistance applies.
# Everyone near hears a worn piece change, so this waits for a blow to cover the sound.
# as:     a player who has the kit; their own armour is never touched
# caller: death/hurt
<%- range .ArmourSlots %>
execute if items entity @s <% . %> *[!minecraft:unbreakable] run item modify entity @s <% . %> {<% $.Version.FunctionKey %>:"minecraft:set_components",components:{"minecraft:unbreakable":{},"minecraft:custom_data":{chessuhc:1}}}
<%- end %>
