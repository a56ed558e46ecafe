# Sends a spilled item elsewhere. The tag goes first: in an unloaded chunk it would be out of reach.
# as:     the item
# caller: the daemon, in a batch, with {to}
tag @s remove cu.spilled
$execute in minecraft:overworld run tp @s $(to)
