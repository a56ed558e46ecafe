panel:
  title: "Admin panel"
  back: "Back"
  confirm: "Confirm"
  cancel: "Cancel"
  affirmative: "yes"
  negative: "no"
  stale: "Things have changed since that menu opened, so nothing was done."
  config_error:
    one: "The last change to the settings was refused: {{.First}}"
    other: "The last change to the settings was refused, with {{.Count}} problems. The first: {{.First}}"
  skipped:
    one: "This is left out of the settings: {{.First}}"
    other: "{{.Count}} things are left out of the settings. The first: {{.First}}"
  phase:
    idle: "No game is open."
    lobby: "The lobby is open."
    playing: "In play: episode {{.Episode}}, {{.Clock}}."
    paused: "Paused: episode {{.Episode}}, {{.Clock}}."
    ended: "The game is over."

  hint:
    add_item: "Adds the kind of item in your main hand, without its enchantments."
  ask:
    delete: "Delete {{.Entry}} from the loot?"

  roles: "Roles"
  role_count: "{{.Role}}: {{.Number}}"
  role_in_camp: "{{.Role}} ({{.Camp}})"
  how_many: "How many? Now: {{.Number}}."
  total: "Roles: {{.Roles}}. Players: {{.Players}}."
  too_few:
    one: "Add {{.Count}} role before the deal."
    other: "Add {{.Count}} roles before the deal."
  too_many:
    one: "There is {{.Count}} role too many."
    other: "There are {{.Count}} roles too many."

  timer: "Timer"
  timer_help: "The clock shows {{.Clock}}. Set it to:"
  next_episode: "Next episode"

  offline: "{{.Player}} (offline)"
  spectators: "Spectators"
  spectators_help: "Click a name to switch between playing and watching."
  plays: "{{.Player}}: plays"
  plays_fixed: "{{.Player}}: fixed role"
  watches: "{{.Player}}: watches"

  load: "Load {{.Name}}"
  save_over: "Save over {{.Name}}"
  save_as: "Save as {{.Name}}"

  structures: "Structures"
  structures_help: "Changes are saved to config.yaml and apply at the next deal."
  structure_on: "{{.Name}}: {{.Number}}"
  structure_off: "{{.Name}}: off"
  loot_size:
    one: "Its loot table has {{.Count}} entry."
    other: "Its loot table has {{.Count}} entries."
  add_item: "Add the item in hand"
  empty_hand: "Hold the item in your main hand, then try again with /trigger chess.structures."
  chance: "Each draw picks it {{.Weight}} in {{.Total}} times."
  delete: "Delete"
  setting:
    enabled: "Enabled: {{.Value}}"
    announce: "Announced: {{.Value}}"
    count: "Count: {{.Value}}"
    draws_min: "Min draws: {{.Value}}"
    draws_max: "Max draws: {{.Value}}"
    min: "Min: {{.Value}}"
    max: "Max: {{.Value}}"
    weight: "Weight: {{.Value}}"
  pick:
    count: "How many appear on the board?"
    draws_min: "At least how many draws per chest?"
    draws_max: "At most how many draws per chest?"
    min: "At least how many per draw?"
    max: "At most how many per draw?"
    weight: "What weight? A heavier entry is drawn more often."
