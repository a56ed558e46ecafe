# Gives a player back what they had before the game.
# as:     the player
# caller: player/release
gamemode survival @s
<%- range .OtherModes %>
gamemode <% . %> @s[tag=cu.was_<% . %>]
tag @s remove cu.was_<% . %>
<%- end %>
function chessuhc:stash/find
function chessuhc:stash/bases with storage chessuhc:tmp own
execute if entity @s[tag=cu.packed] run function chessuhc:stash/belongings with storage chessuhc:tmp own
tag @s remove cu.packed
execute if data storage chessuhc:tmp own.effects[0] run function chessuhc:stash/effects
execute if data storage chessuhc:tmp own.life run function chessuhc:stash/place with storage chessuhc:tmp own
tag @s[tag=!cu.mending] remove cu.stashed
