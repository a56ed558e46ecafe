# Enables each group left.
# caller: trigger/open, itself
<%- range .Verbs %>
$scoreboard players enable @a $(<% . %>)
<%- end %>
<%- template "next group" "trigger/enable" %>
