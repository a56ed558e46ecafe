# Marks players who lost an effect that they should have, to milk or a command, and flags those who are regenerating.
# Predicates change with versions; in a file of their own they cannot take the poll down.
# caller: poll/flags
execute as @a[scores={cu.level=1..}] unless predicate <% effect "resistance" %> run tag @s add cu.lapsed
execute as @a[tag=cu.live,tag=!cu.has.regeneration] if predicate <% effect "regeneration" %> run scoreboard players add @s cu.flags 512
execute unless entity @a[tag=cu.effects] run return 0
# Absorption ends by itself when its hearts are spent.
<%- range .Effects %><% if ne . "absorption" %>
execute as @a[tag=cu.has.<% . %>] unless predicate <% effect . %> run tag @s add cu.lapsed
<%- end %><% end %>
