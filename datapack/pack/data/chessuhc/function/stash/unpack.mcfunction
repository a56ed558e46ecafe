# Puts each stack left in the stash back in its slot.
# as:     an item display summoned for the purpose
# caller: stash/belongings, itself, with {slot}
data modify entity @s item set from storage chessuhc:tmp own.items[0].item
$item replace entity @a[tag=cu.owner,limit=1] $(slot) from entity @s contents
data remove storage chessuhc:tmp own.items[0]
execute unless data storage chessuhc:tmp own.items[0] run return run kill @s
function chessuhc:stash/unpack with storage chessuhc:tmp own.items[0]
