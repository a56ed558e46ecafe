# Forgets every event, since they name players by another daemon's ids.
# caller: claim
data modify storage chessuhc:state queue set value []
scoreboard players operation #ack cu.v > #event cu.v
