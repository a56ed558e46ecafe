# Takes back all that the game did to a player, and gives back what they had. Safe to run twice.
# as:     a player who is not on the death screen
# caller: the daemon, in a batch; uninstall
execute unless entity @s[tag=cu.held] run return 0
data remove storage chessuhc:tmp hold
function chessuhc:player/unmodify
effect clear @s
execute if entity @s[tag=cu.kit] run function chessuhc:items/take_back
team leave @s[team=chessuhc]
function chessuhc:stash/restore
tag @s remove cu.held
scoreboard players set @s cu.sum 0
scoreboard players set @s cu.keep 0
scoreboard players set @s cu.res 0
scoreboard players set @s cu.level 0
return 1
