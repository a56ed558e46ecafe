# Gathers all that the daemon reads, and does the upkeep that need not happen every tick.
# caller:  the daemon, as `execute if function chessuhc:poll run data get storage chessuhc:io text`
# returns: 1, or that command would print nothing
function chessuhc:poll/gather
return run function chessuhc:reply
