# Makes true all that the daemon wants of a player. Safe to run twice.
# Everyone gets the same modifier ids, since other clients can read them.
# as:     a player who is not on the death screen
# caller: the daemon, in a batch. live, kit, team, peace, blind and glow are 0 or 1
execute if score @s cu.down > #ack cu.v run return 0
<%- range .OtherModes %>
tag @s[tag=!cu.held,gamemode=<% . %>] add cu.was_<% . %>
<%- end %>
tag @s add cu.held
$gamemode $(mode) @s
$scoreboard players set @s cu.sum $(sum)
$scoreboard players set @s cu.keep $(keep)
$attribute @s <% attribute "max_health" %> base set $(health)
$attribute @s <% attribute "attack_speed" %> base set $(rate)
function chessuhc:player/unmodify
$attribute @s <% attribute "attack_damage" %> modifier add chessuhc:a $(damage) add_multiplied_total
$attribute @s <% attribute "movement_speed" %> modifier add chessuhc:a $(speed) add_multiplied_total
$execute if score #1 cu.v matches $(still) run attribute @s <% attribute "jump_strength" %> modifier add chessuhc:a -1 add_multiplied_total
$execute if score #1 cu.v matches $(soft) run attribute @s <% attribute "fall_damage_multiplier" %> modifier add chessuhc:a -1 add_multiplied_total
$execute if score #1 cu.v matches $(peace) run function chessuhc:player/disarm
$execute if score #1 cu.v matches $(live) run tag @s add cu.live
$execute unless score #1 cu.v matches $(kit) if entity @s[tag=cu.kit] run function chessuhc:items/take_back
$execute if score #1 cu.v matches $(team) run team join chessuhc @s[team=!chessuhc]
$execute unless score #1 cu.v matches $(team) run team leave @s[team=chessuhc]
$execute if score #1 cu.v matches $(blind) run tag @s add cu.blind
$execute if score #1 cu.v matches $(glow) run tag @s add cu.glow
effect give @s[tag=cu.blind] minecraft:blindness infinite 0 true
effect give @s[tag=cu.glow] minecraft:glowing infinite 0 true
$execute unless score @s cu.res matches $(res) run scoreboard players set @s cu.debt 0
$scoreboard players set @s cu.res $(res)
execute if score @s cu.res matches 100 run function chessuhc:player/anchor
function chessuhc:resist/choose
function chessuhc:resist/wear
return 1
