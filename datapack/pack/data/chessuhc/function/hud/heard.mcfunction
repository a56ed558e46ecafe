# Keeps the HUD from calling the referee offline while it is busy with a deal, and sends no polls.
# caller: batch, survey/begin
execute if score #quiet cu.v matches 90.. run scoreboard players remove #seen cu.v 60
execute if score #quiet cu.v matches 90.. run scoreboard players remove #quiet cu.v 60
