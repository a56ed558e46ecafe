# The words of the buttons of api.Specs, for the panel and the dashboard alike.
commands:
  suggest:
    label: "Suggest"
    hint: "Choose balanced roles for the players connected."
    ask:
      one: "Replace the current roles with a suggestion for {{.Count}} player?"
      other: "Replace the current roles with a suggestion for {{.Count}} players?"
  preset:
    label: "Presets"
    hint: "Load the roles and settings of a game, or save these for another evening."
    load: "Load"
    save: "Save"
    load_from: "Take the settings of"
    save_as: "Save these settings as"
    ask: '{{if eq .Action "save"}}Replace the preset {{.Preset}} with these settings?{{else}}Replace these settings with the preset {{.Preset}}?{{end}}'
    about:
      mod: "the mod's rules"
      quick: "a game of about 40 minutes"
      small: "eight players on a small board"
      previous: "what the last save or load replaced"
      own: "one of yours"
  start:
    label: "Start"
    hint: "Gather everyone on the waiting platform."
  rolegive:
    label: "Deal"
    hint: "Hand out the roles and begin."
  stop:
    label: "Stop"
    hint: "End with no winner and let everyone go."
    ask: "Stop and let everyone go? This cannot be undone."
  pause:
    label: "Pause"
    hint: "Stop the clock, the players and the mobs."
  resume:
    label: "Resume"
    hint: "Play on."
  timer:
    label: "Set the clock"
    hint: "Move the game clock."
    ask: "Set the clock to {{.Seconds}}? The game goes from episode {{.From}} to episode {{.To}}."
  spectate:
    ask: "Let {{.Player}} watch? Their fixed role goes back to chance."
  rematch:
    label: "Rematch"
    hint: "Open a new lobby with the same settings."
    ask: "Leave this game for a new lobby? This cannot be undone."
    fresh: "On fresh ground"
  fresh:
    label: "Fresh ground"
    hint: "Move the board and the lobby to ground that nobody has played on."
    ask: "Move the board? It must then be generated again."
  revive:
    label: "Revive"
    hint: "Undo a player's capture."
    ask: "Bring {{.Player}} back into the game? Everyone will be told."
  eliminate:
    label: "Eliminate"
    hint: "Capture a player, with no killer."
    ask: "Eliminate {{.Player}}? Everyone will be told their role and camp."
  refund:
    label: "Refund"
    hint: "Give a player back all their powers."
    ask: "Give {{.Player}} back all their powers? Everyone will be told."
  heal:
    label: "Heal"
    hint: "Give a player, or everyone, full health."
    any: "Everyone"
    ask: "{{.Player}} gets full health, and all are told. Go ahead?"
  announce:
    label: "Announce"
    hint: "Say something to everyone, as the referee."
  substitute:
    with: "Who takes over from {{.Player}}?"
    no_with: "The substitute must be connected and have no seat. Nobody is."
    label: "Substitute"
    hint: "Hand a player's seat to someone who is watching."
    ask: "Give {{.Player}}'s seat to {{.With}}? Everyone will be told."

  # The labels of arguments, by field.
  fields:
    player: "Player"
    with: "Newcomer"
    text: "Message"

  # The twins of the refusals of game.host that name commands or role ids.
  refused:
    no_lobby: "The lobby is not open. Press “{{.start}}” first."
    lobby_open: "The lobby is already open. Press “{{.rolegive}}” to begin, or “{{.stop}}” to close it."
    running: "A game is running. Press “{{.stop}}” to end it, or “{{.rematch}}” to start again."
    dealt: "The roles are already dealt. Press “{{.stop}}” or “{{.rematch}}” first."
    no_rematch: "There is no game to play again. Press “{{.start}}”, then “{{.rolegive}}”."
    totals: "The totals differ. Roles: {{.Roles}}. Players: {{.Players}}. Change a count, press “{{.suggest}}”, or let someone watch."
    playing: "{{.Name}} is playing. Use “{{.eliminate}}” or “{{.substitute}}” first."
    captured: "{{.Name}} is captured. Use “{{.revive}}” first."
    role_taken: "Every seat of that role is already fixed for someone else. Add one, or free one."
    over_assigned: "The composition has no seat left for the fixed role of {{.Name}}. Add one, or fix another role."
