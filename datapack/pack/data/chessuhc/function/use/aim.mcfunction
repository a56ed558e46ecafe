# Tests one player. The game's own ray stops at the first entity and needs a clear line of sight.
# A predicate cannot read scores or tags on every version, so the candidate bears an advancement meanwhile.
# as:     the candidate
# caller: use/look
advancement grant @s only chessuhc:mark
scoreboard players operation #id cu.v = @s cu.id
execute as @a[tag=cu.aiming] if predicate <% entity (.Version.OfPlayer (printf "looking_at:{%s}" (.Version.OfPlayer `advancements:{"chessuhc:mark":true}`))) %> store result storage chessuhc:tmp event.by int 1 run scoreboard players get #id cu.v
advancement revoke @s only chessuhc:mark
