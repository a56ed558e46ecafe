# Catches a death at the moment and place where it happens.
# as, at: a player who took damage of any kind
# caller: advancement chessuhc:hurt
advancement revoke @s only chessuhc:hurt
execute if score @s cu.deaths matches 1.. run return run function chessuhc:death/now
execute if entity @s[tag=cu.live,tag=cu.kit,scores={cu.res=100}] run function chessuhc:items/harden
# Level V leaves no damage to weigh, so such a hit counts as much as the last one.
execute if score @s cu.level matches 5 if score @s cu.res matches ..99 run function chessuhc:resist/owe
