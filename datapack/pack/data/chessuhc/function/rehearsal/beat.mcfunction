# Puts the end off. The schedule serves while the player is offline, and rehearsal/watch while time is frozen.
# caller: rehearsal/open; doctor, in a batch, after each poll
scoreboard players set #grace cu.v 300
# Paper has a schedule for each world, and the player may be in any.
execute in minecraft:overworld run schedule function chessuhc:rehearsal/end 300t
return 1
