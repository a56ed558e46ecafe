# Draws the HUD as the poll does.
# as:     a bound player
# caller: hud/player, with {id}
<% template "draw" "after" %>
