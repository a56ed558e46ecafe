# Lifts the maximum that stash/place lowered.
# as:     the player
# caller: stash/mend_all, stash/body; audit, for someone who left in between
function chessuhc:stash/find
function chessuhc:stash/bases with storage chessuhc:tmp own
tag @s remove cu.mending
tag @s remove cu.stashed
