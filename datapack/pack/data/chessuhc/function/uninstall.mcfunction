# Lets the online players go, and removes every score and all storage.
# caller: `chessuhc uninstall`, just before it deletes the pack
execute as @a[tag=cu.held] run function chessuhc:player/release
function chessuhc:stash/mend_all
schedule clear chessuhc:tick/standby
schedule clear chessuhc:stash/mend_all
tag @a remove cu.french
team remove chessuhc
bossbar remove chessuhc:progress
execute if data storage chessuhc:state verbs[0] run function chessuhc:trigger/remove with storage chessuhc:state verbs[0]
<%- range .Objectives %>
scoreboard objectives remove <% .Name %>
<%- end %>
<%- range $storage, $keys := .Storage %><% range $keys %>
data remove storage chessuhc:<% $storage %> <% . %>
<%- end %><% end %>
return 1
