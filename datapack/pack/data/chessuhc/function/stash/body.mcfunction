# Notes how a player is before the game first changes them.
# as:     the player
# caller: player/hold
execute if entity @s[tag=cu.mending] run function chessuhc:stash/mend
<%- range .OtherModes %>
tag @s[gamemode=<% . %>] add cu.was_<% . %>
<%- end %>
data modify storage chessuhc:tmp player set from entity @s
data modify storage chessuhc:tmp own set value {effects:[]}
<%- range $key, $path := .Stashed %>
data modify storage chessuhc:tmp own.<% $key %> set from storage chessuhc:tmp player.<% $path %>
<%- end %>
execute store result storage chessuhc:tmp own.health double 0.01 run attribute @s <% attribute "max_health" %> base get 100
execute store result storage chessuhc:tmp own.rate double 0.01 run attribute @s <% attribute "attack_speed" %> base get 100
# They are in the air, or above any mountain, on a platform that may go: the game puts new players on the lobby's roof.
execute at @s if block ~ ~-1 ~ #chessuhc:open if block ~ ~-2 ~ #chessuhc:open run data modify storage chessuhc:tmp own.aloft set value 1
execute at @s if entity @s[y=257,dy=100] run data modify storage chessuhc:tmp own.aloft set value 1
# A crash can keep a kit and lose the copy made with it. This earlier one then stands in.
function chessuhc:stash/copy
tag @s add cu.stashed
