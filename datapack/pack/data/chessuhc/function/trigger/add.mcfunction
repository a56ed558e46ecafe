# Makes each group left, and lists its verbs for uninstall. All share one display name, since that is what the log shows.
# caller: trigger/make, itself
<%- range .Verbs %>
$scoreboard objectives add $(<% . %>) trigger "chess"
$execute unless data storage chessuhc:state verbs[{name:"$(<% . %>)"}] run data modify storage chessuhc:state verbs append value {name:"$(<% . %>)"}
<%- end %>
<%- template "next group" "trigger/add" %>
