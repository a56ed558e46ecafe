# Runs the commands that doctor left to undo its changes, lets the player go, and gives the world up. Safe to run twice.
# caller: doctor; a schedule, set by rehearsal/beat; rehearsal/count
execute unless data storage chessuhc:state rehearsal run return 1
schedule clear chessuhc:rehearsal/end
data modify storage chessuhc:tmp parcel set from storage chessuhc:state rehearsal.undo
execute if data storage chessuhc:tmp parcel[0] run function chessuhc:parcel/next
execute as @e[type=minecraft:player,tag=cu.rehearsing] run function chessuhc:player/release
data remove storage chessuhc:state rehearsal
data remove storage chessuhc:tmp rehearsal
scoreboard players reset #rehearsed cu.v
# No daemon has this name, so a late batch is refused, and the next daemon trusts nothing that it finds.
execute if score #owner cu.v = #rehearser cu.v run function chessuhc:claim {owner:-2}
return 1
