# Makes the scores and storage that the pack needs. Safe to run twice.
# caller: load; also the poll, since #load does not run on a frozen or empty server; audit, when objectives have come or gone
<%- range .Objectives %>
scoreboard objectives add <% .Name %> <% .Criterion %>
<%- end %>
<%- range .Constants %>
scoreboard players set #<% . %> cu.v <% . %>
<%- end %>
scoreboard players add #owner cu.v 0
scoreboard players add #run cu.v 0
scoreboard players add #batch cu.v 0
scoreboard players add #ack cu.v 0
execute unless data storage chessuhc:state world store result storage chessuhc:state world int 1 run random value 1..1000000000
execute unless data storage chessuhc:state queue run data modify storage chessuhc:state queue set value []
data modify storage chessuhc:state shelter set value [{id:"water_breathing",level:0},{id:"fire_resistance",level:0},{id:"saturation",level:0}]
data modify storage chessuhc:state arrows set value [<% .Arrows %>]
data modify storage chessuhc:state build set value <% .Build %>
function chessuhc:trigger/make
