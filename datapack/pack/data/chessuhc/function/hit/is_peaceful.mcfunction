# Tells whether a harmless player launched this.
# as:     a projectile
# caller: hit/stop_shots
return run execute on origin if entity @s[tag=cu.peace]
