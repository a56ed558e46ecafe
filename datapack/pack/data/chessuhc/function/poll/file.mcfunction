# Adds the row to the reply, and draws the HUD.
# as:     a bound player
# caller: poll/player, with {i}
data modify storage chessuhc:io reply.players append from storage chessuhc:tmp row
<% template "draw" %>
