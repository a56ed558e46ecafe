# Writes a position to storage chessuhc:tmp row.p. A marker's NBT is tiny; a player's is not.
# as:     a marker summoned for the purpose
data modify storage chessuhc:tmp row.p set from entity @s Pos
kill @s
