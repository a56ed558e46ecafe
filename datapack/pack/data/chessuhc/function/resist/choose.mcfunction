# Sets cu.level: the step below the wanted percent, or the one above while there is a debt.
# as:     the player
scoreboard players operation @s cu.level = @s cu.res
scoreboard players operation @s cu.level /= #20 cu.v
execute if score @s cu.debt matches 1.. run scoreboard players add @s cu.level 1
