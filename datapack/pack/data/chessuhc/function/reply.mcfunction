# Turns storage chessuhc:io reply into one string. Paper cuts any other printed NBT after 33 pieces.
# caller: each function whose answer the daemon reads
data remove storage chessuhc:io text
function chessuhc:reply/quote with storage chessuhc:io
return 1
