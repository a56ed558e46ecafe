# Handles any player's death. Death takes modifiers and effects away, so the hold must be sent again.
# as:     the victim
# at:     the place of death
scoreboard players set @s cu.deaths 0
scoreboard players set @s cu.sum 0
scoreboard players set @s cu.res 0
function chessuhc:death/record
scoreboard players set #killer cu.v 0
