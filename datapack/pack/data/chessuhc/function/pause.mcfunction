# Marks the projectiles in flight.
# caller: the daemon, in a batch
tag @e[type=#chessuhc:shots] add cu.flying
tag @e[type=minecraft:ender_pearl] add cu.flying
return 1
