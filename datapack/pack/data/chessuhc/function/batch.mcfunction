# Runs up to 30 commands, at most once. Batch 1 of a higher run opens that run.
# caller:  the daemon, with {run, n, do}
# returns: a bit for each command that failed, plus bit 30 if one did not parse (see #unparsed);
#          -1 if the batch is out of turn
$scoreboard players set #asked_run cu.v $(run)
$scoreboard players set #asked cu.v $(n)
execute if score #asked_run cu.v > #run cu.v if score #asked cu.v matches 1 run function chessuhc:batch/open
execute unless score #asked_run cu.v = #run cu.v run return -1
scoreboard players operation #asked cu.v -= #batch cu.v
execute if score #asked cu.v matches 0 run return run scoreboard players get #failed cu.v
execute unless score #asked cu.v matches 1 run return -1
scoreboard players add #batch cu.v 1
scoreboard players set #failed cu.v 0
scoreboard players set #unparsed cu.v 0
scoreboard players set #bit cu.v 1
$data modify storage chessuhc:tmp do set value $(do)
execute if data storage chessuhc:tmp do[0] run function chessuhc:batch/next
execute if score #unparsed cu.v matches 1.. run scoreboard players add #failed cu.v 1073741824
return run scoreboard players get #failed cu.v
