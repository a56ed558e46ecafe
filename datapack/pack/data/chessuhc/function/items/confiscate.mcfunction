# Takes away whatever heals, golden apples aside.
# caller: poll
clear @a[tag=cu.live] minecraft:totem_of_undying
clear @a[tag=cu.live] minecraft:suspicious_stew
clear @a[tag=cu.live] *[minecraft:potion_contents={potion:"minecraft:healing"}|minecraft:potion_contents={potion:"minecraft:strong_healing"}]
clear @a[tag=cu.live] *[minecraft:potion_contents={potion:"minecraft:regeneration"}|minecraft:potion_contents={potion:"minecraft:long_regeneration"}|minecraft:potion_contents={potion:"minecraft:strong_regeneration"}]
