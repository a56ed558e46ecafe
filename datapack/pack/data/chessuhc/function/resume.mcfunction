# Removes the projectiles that were fired while time stood still.
# caller: the daemon, in a batch
kill @e[type=#chessuhc:shots,tag=!cu.flying]
kill @e[type=minecraft:ender_pearl,tag=!cu.flying]
tag @e[tag=cu.flying] remove cu.flying
return 1
