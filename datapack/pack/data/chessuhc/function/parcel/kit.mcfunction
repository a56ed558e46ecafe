# Delivers a parcel whose commands are long, and so were stored once for everyone.
# as:     a player who is not on the death screen
# caller: the daemon, in a batch, with {receipt, kit}
$data modify storage chessuhc:state kits.$(kit).receipt set value "$(receipt)"
$return run function chessuhc:parcel with storage chessuhc:state kits.$(kit)
