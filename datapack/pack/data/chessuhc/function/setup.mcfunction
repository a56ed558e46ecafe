# Makes the scores and storage that the pack needs. Safe to run twice.
# caller: load; also poll, since #load does not run on a frozen or empty server
<%- range .Objectives %>
scoreboard objectives add <% .Name %> <% .Criterion %>
<%- end %>
scoreboard players set #1 cu.v 1
scoreboard players set #10 cu.v 10
scoreboard players set #20 cu.v 20
scoreboard players set #60 cu.v 60
scoreboard players set #100 cu.v 100
scoreboard players add #run cu.v 0
scoreboard players add #batch cu.v 0
scoreboard players add #ack cu.v 0
execute unless data storage chessuhc:state world store result storage chessuhc:state world int 1 run random value 1..1000000000
execute unless data storage chessuhc:state queue run data modify storage chessuhc:state queue set value []
data modify storage chessuhc:state build set value <% .Build %>
