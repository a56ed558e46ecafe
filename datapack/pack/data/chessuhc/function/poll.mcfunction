# Gathers all that the daemon reads into storage chessuhc:io poll, and draws the HUD.
# caller: the daemon, as `execute if function chessuhc:poll run data get storage chessuhc:io poll`
# returns: 1, or that command would print nothing
execute unless data storage chessuhc:state {build:<% .Build %>} run function chessuhc:setup
scoreboard players set #quiet cu.v 0
execute as @a[scores={cu.deaths=1..}] run function chessuhc:death/late

# An advancement that is left granted never fires again.
advancement revoke @a only chessuhc:hurt
advancement revoke @a only chessuhc:hit
advancement revoke @a only chessuhc:sword
advancement revoke @a only chessuhc:kill
data remove storage chessuhc:state hits

data modify storage chessuhc:tmp verbs set from storage chessuhc:state verbs
execute if data storage chessuhc:tmp verbs[0] run function chessuhc:trigger/next with storage chessuhc:tmp verbs[-1]
function chessuhc:items/confiscate
function chessuhc:hud/clock

data modify storage chessuhc:io poll set value {build:<% .Build %>,minecraft:"<% .Version.ID %>",players:{},events:[]}
data modify storage chessuhc:io poll.world set from storage chessuhc:state world
data modify storage chessuhc:io poll.stamp set from storage chessuhc:state stamp
execute store result storage chessuhc:io poll.run int 1 run scoreboard players get #run cu.v
execute store result storage chessuhc:io poll.batch int 1 run scoreboard players get #batch cu.v
execute store result storage chessuhc:io poll.tick int 1 run time query gametime
execute store result storage chessuhc:io poll.clock int 1 run scoreboard players get #clock cu.v
execute store result storage chessuhc:io poll.episode int 1 run scoreboard players get #episode cu.v
execute store result storage chessuhc:io poll.online int 1 if entity @a
function chessuhc:poll/flags
execute as @a[scores={cu.id=1..,cu.left=0}] at @s run function chessuhc:poll/player
function chessuhc:ledger/page
return 1
