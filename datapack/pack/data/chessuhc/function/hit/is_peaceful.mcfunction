# Tells whether a harmless player launched this.
# as:     a projectile
# caller: tick
return run execute on origin if entity @s[tag=cu.peace]
