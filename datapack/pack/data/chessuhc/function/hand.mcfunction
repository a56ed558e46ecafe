# Reads what a player holds. It serialises the whole player, so it is for a click, not a poll.
# as:     the player
# caller: the daemon, as `execute as ... if function chessuhc:hand run data get storage chessuhc:io text`
data modify storage chessuhc:io reply set value {hand:{}}
data modify storage chessuhc:io reply.hand.id set from entity @s SelectedItem.id
data modify storage chessuhc:io reply.hand.count set from entity @s SelectedItem.count
return run function chessuhc:reply
