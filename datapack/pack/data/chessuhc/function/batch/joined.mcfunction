# Runs a batch that came in pieces, over a link that splits long packets.
# caller: the daemon, with storage chessuhc:tmp pieces
$return run function chessuhc:batch <% range .Pieces %>$(<% . %>)<% end %>
