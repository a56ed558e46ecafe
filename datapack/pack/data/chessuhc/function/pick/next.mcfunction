# Tags each player left in storage chessuhc:tmp ids.
# caller: pick, itself
execute store result score #id cu.v run data get storage chessuhc:tmp ids[-1]
execute as @a[scores={cu.left=0}] if score @s cu.id = #id cu.v run tag @s add cu.to
data remove storage chessuhc:tmp ids[-1]
execute if data storage chessuhc:tmp ids[0] run function chessuhc:pick/next
