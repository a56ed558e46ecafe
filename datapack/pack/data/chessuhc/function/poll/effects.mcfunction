# Flags players who lost an effect that they should have, to milk or a command, and those who are regenerating.
# Predicates change with versions; in a file of their own they cannot take the poll down.
# caller: poll/flags
execute as @a[scores={cu.level=1..}] unless predicate <% effect "resistance" %> run scoreboard players add @s cu.flags 64
execute as @a[tag=cu.blind] unless predicate <% effect "blindness" %> run scoreboard players add @s cu.flags 128
execute as @a[tag=cu.glow] unless predicate <% effect "glowing" %> run scoreboard players add @s cu.flags 256
execute as @a[tag=cu.live] if predicate <% effect "regeneration" %> run scoreboard players add @s cu.flags 512
