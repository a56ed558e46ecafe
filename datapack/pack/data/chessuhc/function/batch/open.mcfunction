# Starts a new run of batches.
# caller: batch
scoreboard players operation #run cu.v = #asked_run cu.v
scoreboard players set #batch cu.v 0
