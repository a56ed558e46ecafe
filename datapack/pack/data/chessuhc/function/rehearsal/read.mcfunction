# Answers with what doctor's last batch measured.
# caller: doctor, as `execute if function chessuhc:rehearsal/read run data get storage chessuhc:io text`
data modify storage chessuhc:io reply set value {measured:{}}
data modify storage chessuhc:io reply.measured set from storage chessuhc:tmp rehearsal.measured
return run function chessuhc:reply
