# Ends the healing of those who were let go a moment ago.
# caller: a schedule, set by stash/place; uninstall
execute as @a[tag=cu.mending] run function chessuhc:stash/mend
