# Starts a survey. The daemon chains it with a survey/column for each column, and then reply, in one `execute if function`.
data modify storage chessuhc:io reply set value {ground:[]}
function chessuhc:hud/heard
return 1
