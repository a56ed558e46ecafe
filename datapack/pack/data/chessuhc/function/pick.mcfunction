# Gives the tag cu.to to some players, so that what they all get is sent once. The batch's end takes it off.
# caller: the daemon, in a batch, with {ids}
tag @a remove cu.to
$data modify storage chessuhc:tmp ids set value $(ids)
function chessuhc:pick/next
return 1
