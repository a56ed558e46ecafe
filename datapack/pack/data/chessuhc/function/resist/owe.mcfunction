# Adds raw * (wanted percent - 20 * level) to the debt, and changes level if that is due.
# as:     the player
# caller: resist/weigh, death/hurt
scoreboard players operation #given cu.v = @s cu.level
scoreboard players operation #given cu.v *= #20 cu.v
scoreboard players operation #owed cu.v = @s cu.res
scoreboard players operation #owed cu.v -= #given cu.v
scoreboard players operation #owed cu.v *= @s cu.raw
scoreboard players operation @s cu.debt += #owed cu.v
scoreboard players operation #was cu.v = @s cu.level
function chessuhc:resist/choose
execute unless score @s cu.level = #was cu.v run function chessuhc:resist/wear
