# Opens a dialog.
# as:     the player
# caller: menu/dialog, with {dialog}
<%- if .Version.Dialogs %>
$return run dialog show @s $(dialog)
<%- else %>
return fail
<%- end %>
