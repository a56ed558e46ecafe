# Stands in for the poll while none comes. #quiet counts the ticks since the last.
# caller: tick
# Someone captured while offline must not come back to life.
gamemode spectator @a[scores={cu.out=1},gamemode=!spectator]
scoreboard players operation #beat cu.v = #quiet cu.v
scoreboard players operation #beat cu.v %= #20 cu.v
execute unless score #beat cu.v matches 10 run return 0
function chessuhc:hud/clock
<%- template "everyone" "hud/player" %>
# Whoever has rejoined is not bound, so they get the notice with nothing of their own.
execute if score #quiet cu.v matches 101.. run title @a[tag=cu.held,scores={cu.left=1..}] actionbar {"storage":"chessuhc:state","nbt":"words.rejoined","interpret":true}
