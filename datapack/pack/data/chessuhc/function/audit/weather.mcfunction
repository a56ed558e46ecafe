# Reads the weather. Predicates change with versions; in a file of their own they cannot take the audit down.
# caller: audit/world
execute if predicate {<% .Version.ConditionKey %>:"minecraft:weather_check",raining:true} run data modify storage chessuhc:io reply.settings.weather set value "rain"
execute if predicate {<% .Version.ConditionKey %>:"minecraft:weather_check",thundering:true} run data modify storage chessuhc:io reply.settings.weather set value "thunder"
