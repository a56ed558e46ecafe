# Files storage chessuhc:tmp own under its UUID. It stays after it is given back, since a crash can undo that.
# caller: stash/copy, with {uuid}
$data remove storage chessuhc:state stashes[{uuid:$(uuid)}]
data modify storage chessuhc:state stashes append from storage chessuhc:tmp own
