# Queues a right click with the power item.
# as, at: a player whose statistic for that item has gone up
# caller: tick; also poll/gather, since no tick function runs in a pause
scoreboard players set @s cu.click 0
# In the off hand it is used whenever the main hand does nothing, as with a sword.
execute unless items entity @s[tag=cu.item,scores={cu.id=1..,cu.left=0}] weapon.mainhand <% .PowerItem %> run return 0
execute if score #quiet cu.v matches 101.. run return 0
# A button that is held down repeats every four ticks.
execute in minecraft:overworld store result score #since cu.v run time query gametime
scoreboard players operation #since cu.v -= @s cu.clicked
scoreboard players operation @s cu.clicked += #since cu.v
execute if score #since cu.v matches 1..5 run return 0
data modify storage chessuhc:tmp event set value {kind:"use"}
function chessuhc:use/look
execute if function chessuhc:trigger/is_grounded run data modify storage chessuhc:tmp event.grounded set value 1
function chessuhc:ledger/append
