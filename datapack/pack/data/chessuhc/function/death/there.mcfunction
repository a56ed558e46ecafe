# Handles a late death at its place.
# as:     the victim
# caller: death/late, with {x, y, z}
$execute positioned $(x) $(y) $(z) run function chessuhc:death/now
