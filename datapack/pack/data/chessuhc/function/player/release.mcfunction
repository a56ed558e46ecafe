# Takes back all that the game did to a player. Safe to run twice.
# as:     a player who is not on the death screen
# caller: the daemon, in a batch; uninstall
function chessuhc:player/unmodify
attribute @s <% attribute "max_health" %> base set 20
attribute @s <% attribute "attack_speed" %> base set 4
effect clear @s minecraft:resistance
execute if entity @s[tag=cu.kit] run function chessuhc:items/take_back
team leave @s[team=chessuhc]
gamemode survival @s[tag=cu.held]
<%- range .OtherModes %>
gamemode <% . %> @s[tag=cu.was_<% . %>]
tag @s remove cu.was_<% . %>
<%- end %>
tag @s remove cu.held
scoreboard players set @s cu.sum 0
scoreboard players set @s cu.keep 0
scoreboard players set @s cu.res 0
scoreboard players set @s cu.level 0
return 1
