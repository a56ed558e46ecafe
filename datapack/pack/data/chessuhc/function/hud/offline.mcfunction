# Draws the clock, and says that the referee is offline.
# as:     a bound player
# caller: hud/player, with {id}
<% template "draw" "offline" %>
