# Does something to a player unless they bear its receipt, and gives them the receipt in the same tick.
# A command that finds that it did not take can remove the tag cu.due, and so leave no receipt.
# as:     a player who is not on the death screen
# caller: the daemon, in a batch, with {receipt, do}; parcel/kit
$execute if entity @s[tag=$(receipt)] run return 0
$data modify storage chessuhc:tmp parcel set value $(do)
tag @s add cu.due
function chessuhc:parcel/next
$tag @s[tag=cu.due] add $(receipt)
tag @s remove cu.due
return 1
