# A reply never holds a single quote or a backslash, so it can be put between quotes as it is.
# caller: reply, with {reply}
$data modify storage chessuhc:io text set value '$(reply)'
