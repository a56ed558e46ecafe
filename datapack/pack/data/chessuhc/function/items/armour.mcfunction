# Armour wears before Resistance applies. So that of an immune player is made unbreakable, and marked to be undone on anyone else.
# caller: poll/gather, player/hold
execute as @a[tag=cu.live,scores={cu.res=100}] if items entity @s armor.* *[!minecraft:unbreakable] run function chessuhc:items/harden
execute as @a[scores={cu.res=..99}] if items entity @s armor.* *[minecraft:custom_data~{chessuhc:1}] run function chessuhc:items/soften
