# Takes off the effects that the last hold gave, and no others.
# as:     the player
# caller: player/unmodify
<%- range .Effects %>
effect clear @s[tag=cu.has.<% . %>] minecraft:<% . %>
tag @s remove cu.has.<% . %>
<%- end %>
tag @s remove cu.effects
