# Looks a stash up.
# caller: stash/find, with {uuid}
$data modify storage chessuhc:tmp own set from storage chessuhc:state stashes[{uuid:$(uuid)}]
