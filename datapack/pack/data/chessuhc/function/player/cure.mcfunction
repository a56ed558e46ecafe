# Takes off the effects that the last hold gave, and no others. Those that add hearts stay if the next hold has them too.
# as:     the player
# caller: player/unmodify
<%- range .Effects %>
<%- $unless := "" %><% if eq . "absorption" "health_boost" %><% $unless = printf `execute unless data storage chessuhc:tmp hold.effects[{id:"%s"}] run ` . %><% end %>
<% $unless %>effect clear @s[tag=cu.has.<% . %>] minecraft:<% . %>
<% $unless %>tag @s remove cu.has.<% . %>
<%- end %>
# Giving it again would fill its hearts.
execute if entity @s[tag=cu.has.absorption] run return run data remove storage chessuhc:tmp hold.effects[{id:"absorption"}]
tag @s remove cu.effects
