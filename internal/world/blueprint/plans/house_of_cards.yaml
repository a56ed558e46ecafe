names: {en: House of Cards, fr: Château de cartes}
sink: 1
draws: {min: 3, max: 5}
loot:
  - {item: arrow, min: 8, max: 16, weight: 24}
legend: {"#": stone_bricks, C: "chest[facing=south]"}
storeys:
  - |
    ### ...
    ### .C.
    ### ...
