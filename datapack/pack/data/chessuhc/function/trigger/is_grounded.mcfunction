# Tells whether a player stands on the ground, clear of lava and fire.
# as, at: the player
# caller: trigger/take
execute if block ~ ~ ~ #chessuhc:burning run return 0
execute if block ~ ~1 ~ #chessuhc:burning run return 0
return run execute if predicate <% entity "flags:{is_on_ground:true,is_on_fire:false}" %>
