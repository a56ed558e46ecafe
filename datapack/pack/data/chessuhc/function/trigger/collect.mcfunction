# Takes the triggers that players have typed, a group of verbs at a time. A macro is parsed
# anew unless its arguments are among its last eight, so groups cost no parsing where verbs would.
# caller: poll/gather, itself, with a group from storage chessuhc:tmp groups
<%- range .Verbs %>
$execute as @a[scores={cu.id=1..,cu.left=0,$(<% . %>)=-2147483648..}] unless score @s $(<% . %>) matches 0 at @s run function chessuhc:trigger/take {name:"$(<% . %>)"}
<%- end %>
<%- template "next group" "trigger/collect" %>
