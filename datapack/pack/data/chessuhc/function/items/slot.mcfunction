# Drops a copy of one slot.
# as:     the player
# caller: items/spill, with {slot}
summon minecraft:item ~ ~ ~ {Tags:["cu.new","cu.spilled"],Item:{id:"minecraft:stone",count:1}}
$item replace entity @e[type=minecraft:item,tag=cu.new,limit=1] contents from entity @s $(slot)
tag @e[type=minecraft:item,tag=cu.new] remove cu.new
