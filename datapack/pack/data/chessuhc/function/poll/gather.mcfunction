# Fills storage chessuhc:io reply, and draws the HUD.
# caller: poll, audit
execute unless data storage chessuhc:state {build:<% .Build %>} run function chessuhc:setup
# A test of a score fails either way while its objective is missing.
scoreboard objectives add cu.v dummy
execute unless score #1 cu.v matches 1 run function chessuhc:setup
scoreboard players set #quiet cu.v 0
scoreboard players set #seen cu.v 0
schedule function chessuhc:tick/standby 1t
execute as @a[scores={cu.deaths=1..}] run function chessuhc:death/late
scoreboard players set @a[scores={cu.kills=1..}] cu.kills 0
scoreboard players set #killer cu.v 0
# An id that was changed by anything but player/bind is not to be trusted.
execute as @a[scores={cu.id=1..}] unless score @s cu.id = @s cu.seal run scoreboard players reset @s cu.id

# An advancement that is left granted never fires again.
advancement revoke @a only chessuhc:hurt
advancement revoke @a only chessuhc:hit
advancement revoke @a only chessuhc:sword
advancement revoke @a only chessuhc:kill
data remove storage chessuhc:state hits

execute as @a[scores={cu.click=1..}] at @s run function chessuhc:use
data modify storage chessuhc:tmp groups set from storage chessuhc:state groups
function chessuhc:trigger/collect with storage chessuhc:tmp groups[-1]
function chessuhc:items/search
function chessuhc:items/armour
execute as @a[tag=cu.shelter] on vehicle on passengers run ride @s dismount
function chessuhc:hud/clock
execute if data storage chessuhc:state edges run function chessuhc:hud/edges with storage chessuhc:state edges

data modify storage chessuhc:io reply set value {build:<% .Build %>,minecraft:"<% .Version.ID %>",players:[],new:[],events:[]}
data modify storage chessuhc:io reply.world set from storage chessuhc:state world
data modify storage chessuhc:io reply.stamp set from storage chessuhc:state stamp
<%- range .Polled %>
execute store result storage chessuhc:io reply.<% . %> int 1 run scoreboard players get #<% . %> cu.v
<%- end %>
execute store result storage chessuhc:io reply.tick int 1 run time query gametime
execute store result storage chessuhc:io reply.day int 1 run <% .Version.DayQuery %>
execute store result storage chessuhc:io reply.held int 1 if entity @a[tag=cu.held]
function chessuhc:poll/flags
<%- template "everyone" "poll/player" %>
execute as @a unless entity @s[scores={cu.id=1..,cu.left=0}] run function chessuhc:poll/newcomer
function chessuhc:ledger/page
