# Runs up to 30 commands, at most once. Batch 1 of a higher run opens that run.
# caller:  the daemon, with {owner, run, n, do}
# returns: a bit for each command that failed, plus bit 30 if one did not parse (see #unparsed);
#          -1 if the batch is out of turn, or not the owner's
$data modify storage chessuhc:tmp batch set value {owner:$(owner),run:$(run),n:$(n),do:$(do)}
execute store result score #asked cu.v run data get storage chessuhc:tmp batch.owner
execute unless score #asked cu.v = #owner cu.v run return -1
execute store result score #asked_run cu.v run data get storage chessuhc:tmp batch.run
execute store result score #asked cu.v run data get storage chessuhc:tmp batch.n
execute if score #asked_run cu.v > #run cu.v if score #asked cu.v matches 1 run function chessuhc:batch/open
execute unless score #asked_run cu.v = #run cu.v run return -1
scoreboard players operation #asked cu.v -= #batch cu.v
execute if score #asked cu.v matches 0 run return run scoreboard players get #failed cu.v
execute unless score #asked cu.v matches 1 run return -1
scoreboard players add #batch cu.v 1
scoreboard players set #failed cu.v 0
scoreboard players set #unparsed cu.v 0
scoreboard players set #bit cu.v 1
function chessuhc:hud/heard
execute if data storage chessuhc:tmp batch.do[0] run function chessuhc:batch/next
tag @a remove cu.to
execute if score #unparsed cu.v matches 1.. run scoreboard players add #failed cu.v 1073741824
return run scoreboard players get #failed cu.v
