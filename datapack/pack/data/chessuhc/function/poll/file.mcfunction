# Files a row under the player's id, since a list would fold at 128, and draws their HUD.
# as:     a bound player
# caller: poll/player, with {id}
$data modify storage chessuhc:io poll.players.$(id) set from storage chessuhc:tmp row
<% template "draw" "after" %>
