# Lists a player who has no id yet. Only Paper keeps a name in a player's NBT; elsewhere `list uuids` gives it.
# as:     the player
# caller: poll/gather
data modify storage chessuhc:tmp player set from entity @s
data modify storage chessuhc:io reply.new append value {}
data modify storage chessuhc:io reply.new[-1].uuid set from storage chessuhc:tmp player.UUID
execute unless data storage chessuhc:tmp player.bukkit.lastKnownName run return 0
data modify storage chessuhc:io reply.new[-1].name set value "?"
function chessuhc:poll/name with storage chessuhc:tmp player.bukkit
