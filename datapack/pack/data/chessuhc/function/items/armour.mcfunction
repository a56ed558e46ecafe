# Makes the armour that items/harden marked ordinary again, on anyone who is not immune.
# caller: poll/gather, player/hold
execute as @a[scores={cu.res=..99}] if items entity @s armor.* *[minecraft:custom_data~{chessuhc:1}] run function chessuhc:items/soften
