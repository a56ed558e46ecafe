# Sets the attack speed for what is in hand. In 1.8-style combat a heavy weapon keeps its cooldown, or it would beat any sword.
# as:     the player
# caller: player/hold, tick
tag @s remove cu.light
tag @s remove cu.heavy
execute unless items entity @s weapon.mainhand #chessuhc:heavy run tag @s[tag=cu.quick] add cu.light
tag @s[tag=cu.quick,tag=!cu.light] add cu.heavy
attribute @s[tag=!cu.light] <% attribute "attack_speed" %> base set 4
attribute @s[tag=cu.light] <% attribute "attack_speed" %> base set 1024
