# Tells whether a harmless player launched this, or one under the truce did and it is about to reach someone else.
# as, at: a projectile
# caller: tick
execute on origin if entity @s[tag=cu.peace] run return 1
execute on origin run tag @s[tag=cu.truce] add cu.archer
execute unless entity @a[tag=cu.archer] run return 0
execute store success score #near cu.v if entity @a[tag=cu.live,tag=!cu.archer,distance=..6]
tag @a remove cu.archer
return run scoreboard players get #near cu.v
