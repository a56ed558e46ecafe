# Leaves a new stamp, which tells the daemon that the server has started or reloaded.
# caller: #minecraft:load
function chessuhc:setup
execute store result storage chessuhc:state stamp int 1 run random value 1..1000000000
