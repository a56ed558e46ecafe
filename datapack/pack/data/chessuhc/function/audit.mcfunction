# A poll that also checks what is only set once, since other packs and plugins can change it.
# caller: the daemon, in place of every few polls
execute store result score #count cu.v run scoreboard objectives list
execute unless score #count cu.v = #objectives cu.v run function chessuhc:setup
# The count stays the same if someone adds one for each that they remove.
<%- range .Objectives %>
scoreboard objectives add <% .Name %> <% .Criterion %>
<%- end %>
function chessuhc:trigger/open
execute as @a[tag=cu.light] run attribute @s <% attribute "attack_speed" %> base set 1024
execute as @a[tag=cu.restrained] run function chessuhc:player/restrain
# In the tick of their release the healing is still to come, and only the lowered maximum stops it.
execute as @a[tag=cu.mending] unless data entity @s active_effects[{id:"minecraft:instant_health"}] run function chessuhc:stash/mend
# One that was left in a chest is a second one for whoever finds it.
execute as @a[tag=cu.item,tag=cu.kit] store result score @s cu.count if items entity @s container.* <% .PowerItem %>
clear @a[tag=cu.item,tag=cu.kit,scores={cu.count=2..}] <% .PowerItem %> 1
function chessuhc:poll/gather
execute as @a[scores={cu.id=1..,cu.left=0},tag=cu.held] run function chessuhc:audit/player
function chessuhc:audit/world
return run function chessuhc:reply
