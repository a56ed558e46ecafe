# Drops a copy of one slot, as a death does: thrown a little way, and not to be picked up for two seconds.
# as:     the player
# caller: items/spill, with {slot}
summon minecraft:item ~ ~ ~ {Tags:["cu.new","cu.spilled"],Item:{id:"minecraft:stone",count:1},PickupDelay:40s,Motion:[0.0d,0.2d,0.0d]}
$item replace entity @e[type=minecraft:item,tag=cu.new,limit=1] contents from entity @s $(slot)
execute store result entity @e[type=minecraft:item,tag=cu.new,limit=1] Motion[0] double 0.001 run random value -250..250
execute store result entity @e[type=minecraft:item,tag=cu.new,limit=1] Motion[2] double 0.001 run random value -250..250
tag @e[type=minecraft:item,tag=cu.new] remove cu.new
