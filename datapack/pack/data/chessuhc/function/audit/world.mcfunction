# Reads the world's settings. Paper keeps game rules for each dimension.
# caller: audit
data modify storage chessuhc:io reply.settings set value {rules:[{},{},{}]}
<%- range $d, $dimension := .Dimensions %><% range $i, $rule := $.Rules %><% if $rule %>
execute in <% $dimension %> store result storage chessuhc:io reply.settings.rules[<% $d %>].r<% $i %> int 1 run gamerule <% $rule %>
<%- end %><% end %><% end %>
execute store result storage chessuhc:io reply.settings.border int 1 run worldborder get
execute store result storage chessuhc:io reply.settings.standby int 1 run scoreboard players get #standby cu.v
# RCON's commands run at the world spawn.
data remove storage chessuhc:tmp row.p
execute summon minecraft:marker run function chessuhc:locate
data modify storage chessuhc:io reply.settings.spawn set from storage chessuhc:tmp row.p
function chessuhc:audit/weather
# The world keeps its own note of how it was before a lobby, for a daemon that finds one left open.
execute unless data storage chessuhc:state guard run return run function chessuhc:audit/note
execute unless score #revision cu.v matches 1.. run data modify storage chessuhc:io reply.settings.before set from storage chessuhc:state before
function chessuhc:audit/guard with storage chessuhc:state guard
