# The mod's rules, which are also the defaults, with whatever roles are set.
game:
  episode: 20m
  reveal_every: 5m
  scouting_from: 40m
  landing_immunity: 30s
  pvp_delay: 0s
  fall_grace: 5s
  public_composition: false
  kick_captured: false
  modern_combat: false
  always_day: false
  secret_killers: false
  enchantment_caps: {}
board: {square: 100}
border: {shrink_from: 0s, shrink_over: 20m, shrink_to: 100}
duel: {limit: 10m, absence: 30s}
absence: {limit: 5m, in_combat: 1m, combat_window: 15s}
kit:
  - {item: diamond_sword, enchantments: {sharpness: 3}}
  - {item: bow}
  - {item: golden_apple, count: 12}
  - {item: cooked_beef, count: 64}
  - {item: cobblestone, count: 192}
  - {item: arrow, count: 32}
  - {item: enchanting_table}
  - {item: anvil}
  - {item: lapis_lazuli, count: 64}
  - {item: book, count: 32}
  - {item: iron_helmet, enchantments: {protection: 3}}
  - {item: diamond_chestplate, enchantments: {protection: 2}}
  - {item: iron_leggings, enchantments: {protection: 3}}
  - {item: diamond_boots, enchantments: {protection: 2}}
kit_levels: 10000
