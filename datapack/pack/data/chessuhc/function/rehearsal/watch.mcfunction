# Looks after a rehearsal's player until they have everything back. An advancement calls it, since that
# fires in a freeze, with no tick function, and when they next join. For anyone else it runs once.
# as:     any player
# caller: advancement chessuhc:rehearsal
execute unless entity @s[tag=cu.rehearsing] run return 0
advancement revoke @s only chessuhc:rehearsal
execute if score @s cu.id = #rehearsed cu.v run return run function chessuhc:rehearsal/count
# What is given to a corpse is lost at the respawn.
execute if data entity @s {Health:0.0f} run return 0
execute if entity @s[tag=cu.held] run return run function chessuhc:player/release
execute if data entity @s active_effects[{id:"minecraft:instant_health"}] run return 0
execute if entity @s[tag=cu.mending] run function chessuhc:stash/mend
tag @s remove cu.french
tag @s remove cu.rehearsing
