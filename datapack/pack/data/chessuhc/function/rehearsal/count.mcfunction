# Counts a tick of doctor's silence.
# caller: rehearsal/watch
scoreboard players remove #grace cu.v 1
execute if score #grace cu.v matches ..0 in minecraft:overworld run function chessuhc:rehearsal/end
