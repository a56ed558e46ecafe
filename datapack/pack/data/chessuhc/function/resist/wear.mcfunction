# Gives the Resistance of cu.level. A lower level never replaces a higher one, so it clears first.
# as:     the player
effect clear @s minecraft:resistance
effect give @s[scores={cu.level=1}] minecraft:resistance infinite 0 true
effect give @s[scores={cu.level=2}] minecraft:resistance infinite 1 true
effect give @s[scores={cu.level=3}] minecraft:resistance infinite 2 true
effect give @s[scores={cu.level=4}] minecraft:resistance infinite 3 true
effect give @s[scores={cu.level=5}] minecraft:resistance infinite 4 true
