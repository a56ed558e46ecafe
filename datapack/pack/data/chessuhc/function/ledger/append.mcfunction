# Numbers storage chessuhc:tmp event and queues it. Numbers repeat after a crash; with the tick and salt they do not.
# as:     the player whom it happened to
execute store result storage chessuhc:tmp event.who int 1 run scoreboard players get @s cu.id
execute store result storage chessuhc:tmp event.n int 1 run scoreboard players add #event cu.v 1
# On Paper each world has a clock of its own.
execute in minecraft:overworld store result storage chessuhc:tmp event.tick int 1 run time query gametime
execute store result storage chessuhc:tmp event.salt int 1 run random value 1..1000000000
data modify storage chessuhc:state queue append from storage chessuhc:tmp event
