# Makes true all that the daemon wants of a player. Safe to run twice.
# Everyone gets the same modifier ids, since other clients can read them.
# as:     a player who is not on the death screen
# caller: the daemon, in a batch. `is` lists the tags to bear, less their "cu."; `effects` is [{id, level}]
execute if score @s cu.down > #ack cu.v run return 0
execute if entity @s[tag=!cu.held] run function chessuhc:stash/body
tag @s add cu.held
$data modify storage chessuhc:tmp hold set value {is:$(is),effects:$(effects)}
function chessuhc:player/unmodify
<%- range .Marks %>
execute if data storage chessuhc:tmp hold{is:["<% . %>"]} run tag @s add cu.<% . %>
<%- end %>
$gamemode $(mode) @s
$scoreboard players set @s cu.sum $(sum)
$scoreboard players set @s cu.keep $(keep)
$attribute @s <% attribute "max_health" %> base set $(health)
$attribute @s <% attribute "attack_damage" %> modifier add chessuhc:a $(damage) add_multiplied_total
$attribute @s <% attribute "movement_speed" %> modifier add chessuhc:a $(speed) add_multiplied_total
$execute unless score @s cu.res matches $(res) run scoreboard players set @s cu.debt 0
$scoreboard players set @s cu.res $(res)
execute if entity @s[tag=cu.kit,tag=!cu.dealt] run function chessuhc:items/take_back
<%- range .CarriedSlots %>
execute if items entity @s[tag=cu.kit,tag=!cu.item] <% . %> <% $.PowerItem %> run clear @s <% $.PowerItem %>
<%- end %>
scoreboard players reset @s cu.turn
team join chessuhc @s[tag=cu.team,team=!chessuhc]
team leave @s[tag=!cu.team,team=chessuhc]
function chessuhc:player/rate
function chessuhc:player/restrain
execute if entity @s[tag=cu.shelter] run data modify storage chessuhc:tmp hold.effects append from storage chessuhc:state shelter[]
execute if data storage chessuhc:tmp hold.effects[0] run function chessuhc:player/effect with storage chessuhc:tmp hold.effects[0]
function chessuhc:resist/choose
function chessuhc:resist/wear
function chessuhc:items/armour
return 1
