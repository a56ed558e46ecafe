# Notes the settings as the host's own, since no lobby is open.
# caller: audit/world
data modify storage chessuhc:state before set from storage chessuhc:io reply.settings
data modify storage chessuhc:state before.day set from storage chessuhc:io reply.day
