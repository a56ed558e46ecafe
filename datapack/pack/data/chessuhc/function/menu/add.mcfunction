# Adds to one of the lists of a menu that is being put together. Each player
# has their own place, so that a lost piece cannot show anyone another's card.
# caller: the daemon, in a batch, with {id, list, more}
$data modify storage chessuhc:tmp more set value $(more)
$return run data modify storage chessuhc:tmp menus.$(id).$(list) append from storage chessuhc:tmp more[]
