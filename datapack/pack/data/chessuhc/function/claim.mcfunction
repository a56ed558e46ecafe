# Makes a daemon the world's referee. Batches from any other are then refused, and no id that another gave is trusted.
# caller: the daemon, with {owner}
$execute unless score #owner cu.v matches 0 unless score #owner cu.v matches $(owner) run function chessuhc:ledger/drop
$scoreboard players set #owner cu.v $(owner)
scoreboard players set #revision cu.v 0
return run function chessuhc:unbind
