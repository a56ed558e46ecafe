# Brings the items in a player's stash up to date, just before the kit replaces them.
# as:     the player
# caller: player/fresh
function chessuhc:stash/find
function chessuhc:stash/copy
tag @s add cu.packed
