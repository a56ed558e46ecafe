# Runs the commands left in storage chessuhc:tmp parcel.
# as:     the recipient
# caller: parcel, itself
data modify storage chessuhc:tmp line.cmd set from storage chessuhc:tmp parcel[0]
function chessuhc:batch/line
data remove storage chessuhc:tmp parcel[0]
execute if data storage chessuhc:tmp parcel[0] run function chessuhc:parcel/next
