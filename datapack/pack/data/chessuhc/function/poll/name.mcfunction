# Adds a newcomer's name, unless a quote or a backslash in it would break the reply: then the macro does not parse, or gives another text.
# caller: poll/newcomer, with {lastKnownName}
$data modify storage chessuhc:tmp name set value ["$(lastKnownName)",'$(lastKnownName)']
execute store success score #differs cu.v run data modify storage chessuhc:tmp name[0] set from storage chessuhc:tmp player.bukkit.lastKnownName
execute if score #differs cu.v matches 0 run data modify storage chessuhc:io reply.new[-1].name set from storage chessuhc:tmp name[0]
