# Notes who has the credit. It runs just before the victim's death/hurt, and for mobs too, hence the guard.
# as:     the killer
# caller: advancement chessuhc:kill
advancement revoke @s only chessuhc:kill
execute if score @s cu.kills matches 1.. if score @s cu.id = @s cu.seal run scoreboard players operation #killer cu.v = @s cu.id
scoreboard players set @s cu.kills 0
