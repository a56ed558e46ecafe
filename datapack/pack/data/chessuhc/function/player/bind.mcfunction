# Ties a name to a UUID's id. Scores go by name, so whatever the name had before is dropped.
# as:     the player, found by UUID
# caller: the daemon, in a batch, with {id}
$execute store result score @s cu.seal run scoreboard players set @s cu.id $(id)
$data remove storage chessuhc:state hud.$(id).arrow
scoreboard players set @s cu.left 0
scoreboard players set @s cu.sum 0
return 1
