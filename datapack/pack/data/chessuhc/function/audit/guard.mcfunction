# Sets again what no command can read. Each of these succeeds only if something had changed it.
# caller: audit/world, with {x, z, pvp}
$execute store success storage chessuhc:io reply.settings.centred int 1 run worldborder center $(x) $(z)
team add chessuhc
team modify chessuhc seeFriendlyInvisibles false
$execute store success storage chessuhc:io reply.settings.teamed int 1 run team modify chessuhc friendlyFire $(pvp)
