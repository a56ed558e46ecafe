# Copies one slot.
# as:     the item display
# caller: stash/pack, with {slot}
$item replace entity @s contents from entity @a[tag=cu.owner,limit=1] $(slot)
$data modify storage chessuhc:tmp own.items append value {slot:"$(slot)"}
data modify storage chessuhc:tmp own.items[-1].item set from entity @s item
