# Finds the ground of some columns, into storage chessuhc:io survey.
# caller: the daemon, with {id, columns:[{x,z},...]}
$data modify storage chessuhc:io survey set value {id:$(id),ground:[]}
$data modify storage chessuhc:tmp columns set value $(columns)
function chessuhc:survey/next with storage chessuhc:tmp columns[0]
return 1
