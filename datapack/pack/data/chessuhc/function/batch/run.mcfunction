# Runs one command. If it does not parse, neither line runs and #ok stays -1.
# caller: batch/line, with {cmd}
scoreboard players set #ok cu.v 0
$execute store success score #ok cu.v run $(cmd)
