# Shows a dialog that is too long for one command, and was put together in storage.
# as:     the player
# caller: the daemon, in a batch, with {dialog}
<%- if .Version.Dialogs %>
$return run dialog show @s $(dialog)
<%- else %>
return fail
<%- end %>
