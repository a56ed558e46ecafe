# Copies a player's stash to storage chessuhc:tmp own. Someone who has none gets Minecraft's defaults.
# as:     the player
# caller: stash/items, stash/restore, stash/mend
data modify storage chessuhc:tmp own set value {health:20,rate:4}
data modify storage chessuhc:tmp own.uuid set from entity @s UUID
execute if entity @s[tag=cu.stashed] run function chessuhc:stash/get with storage chessuhc:tmp own
