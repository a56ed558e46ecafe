daemon:
  try_again: "The referee missed that. Try again."
  slow_down: "That was too many commands at once. Try the others again."
  expired: "That button has expired. Type /trigger chess for a new menu."
  close: "Close"
  admin_button: "Admin panel"
  not_admin: "Only operators and admins can open that."
  spoiled: "The host is looking at everyone's role and position."
  no_spoil: "The players cannot be told that you are looking, so no secrets are shown: {{.Reason}}"
  cannot_save: "The referee cannot save the game, so it stops here. The host must free some disk space and start the referee again."
  command_failed: "Something went wrong: {{.What}}. Run 'chessuhc doctor' to find out why."
  pack_enabled: "The chessuhc data pack was disabled. The referee needs it, and is enabling it again."
  world_unsaved: "The server did not confirm that it saved the world. Check its disk space."
  no_replay: "The replay of this game could not be kept: {{.Reason}}"

  done: "Done."
  saved: "Saved to config.yaml."
  not_done: "Nothing was done: {{.Reason}}"
  undelivered: "It is saved, and will reach the players once the server answers: {{.Reason}}"
  given_up: "The game is given up. Its own world is left as it is."
  no_structure: "The command has no structure in it."
  added: "{{.Role}}: {{.Number}}"
  total: "Roles: {{.Roles}}. Players connected: {{.Players}}."

  no_land: "There is too little land to put everyone on: only {{.Percent}}% of the ground tried is dry and safe. Use another world seed, or make a world with 'chessuhc world'."
  no_room: "{{.Name}}: there was dry, level ground for only {{.Placed}} of {{.Wanted}}."
  bad_kit: "The server does not accept {{.Item}} ({{.Reason}}). Correct it in the kit or the card, and deal again."
  bad_loot: "The server does not accept this loot: {{.List}}. Correct it in config.yaml, and deal again."
  bad_loot_entry: "{{.Item}} in {{.Structure}} ({{.Reason}})"
  landmark: "{{.Name}}: {{.Squares}}."

  stale: "The settings on disk have a mistake, so the last good ones were used: {{.Problem}}"
  both: "{{.First}} {{.Second}}"
  reloaded: "The new settings are in force."
  reload_refused:
    one: "Reload refused ({{.Count}} problem). The previous settings stay in force."
    other: "Reload refused ({{.Count}} problems). The previous settings stay in force."
  waits:
    cards: "The new cards lack a role that this game began with, so they wait for the next game."
    board: "The board cannot change size now; board.square waits for the next game's start."
    restart: "web.listen and server.log take effect when chessuhc next starts."

  pregen:
    bar: "Generating the board"
    done: "The board is generated. About {{.Ocean}}% of it is ocean."
    unfinished: "The board is not all generated yet, so the server may lag for a while."

  hud:
    episode: "Episode"
    playing: "{{.Role}} | {{.Camp}} | {{.Square}}"
    captured: "{{.Role}} | {{.Camp}} | captured"
    spectator: "Spectator"
    paused: "PAUSED | {{.Rest}}"
    offline: "The referee is offline"
