# Adds to the event whether the player sneaks, and whom they aim at.
# Predicates change with versions; in a file of their own they cannot take the click down.
# as, at: the player
# caller: use
execute if predicate <% entity .Version.Sneaking %> run data modify storage chessuhc:tmp event.sneaking set value 1
tag @s add cu.aiming
execute as @a[tag=cu.live,tag=!cu.aiming,distance=..100] run function chessuhc:use/aim
tag @s remove cu.aiming
