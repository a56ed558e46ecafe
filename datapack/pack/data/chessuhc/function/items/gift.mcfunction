# Hands over a stack unseen where it can: `give` shows the item and plays a sound to everyone near.
# as:     the player
# caller: the daemon, in a parcel, with {put:{item, count}}
$data modify storage chessuhc:tmp put set value $(put)
scoreboard players set #filled cu.v 0
execute if function chessuhc:items/find_room store success score #filled cu.v run function chessuhc:items/fill with storage chessuhc:tmp put
execute if score #filled cu.v matches 0 run function chessuhc:items/give with storage chessuhc:tmp put
return 1
