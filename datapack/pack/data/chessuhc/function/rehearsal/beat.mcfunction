# Puts the end off. The schedule serves while the player is offline, and rehearsal/watch while time is frozen.
# caller: rehearsal/open; doctor, in a batch, after each poll
scoreboard players set #grace cu.v 300
schedule function chessuhc:rehearsal/end 300t
return 1
