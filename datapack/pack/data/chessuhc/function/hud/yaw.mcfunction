# Sets #turn to minus the yaw of whoever it runs at, without reading their NBT.
# as:     a marker summoned for the purpose
tp @s ~ ~ ~ ~ ~
execute store result score #turn cu.v run data get entity @s Rotation[0] -1
kill @s
