# Does the drawing.
# as:     a bound player
# caller: hud/player, with {i}
$execute if score #quiet cu.v matches 101.. if data storage chessuhc:state hud.$(i) run return run title @s actionbar [<% template "clock" %>,{"storage":"chessuhc:tmp","nbt":"words.offline","interpret":true}]
<% template "draw" %>
