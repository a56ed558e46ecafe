# The words of the buttons of api.Specs, for the panel and the dashboard alike.
commands:
  suggest:
    label: "Suggérer"
    hint: "Choisir des rôles équilibrés pour les joueurs connectés."
    ask:
      one: "Remplacer les rôles actuels par une suggestion pour {{.Count}} joueur ?"
      other: "Remplacer les rôles actuels par une suggestion pour {{.Count}} joueurs ?"
  preset:
    label: "Préréglages"
    hint: "Charger les rôles et réglages d'une partie, ou garder ceux-ci pour un autre soir."
    load: "Charger"
    save: "Enregistrer"
    load_from: "Prendre les réglages de"
    save_as: "Garder ces réglages sous le nom"
    ask: '{{if eq .Action "save"}}Remplacer le préréglage {{.Preset}} par ces réglages ?{{else}}Remplacer ces réglages par le préréglage {{.Preset}} ?{{end}}'
    about:
      mod: "les règles du mod"
      quick: "une partie d'environ 40 minutes"
      small: "huit joueurs sur un petit échiquier"
      previous: "ce qui a été remplacé en dernier"
      own: "l'un des vôtres"
  start:
    label: "Démarrer"
    hint: "Réunir tout le monde sur la plateforme d'attente."
  rolegive:
    label: "Distribuer"
    hint: "Distribuer les rôles et commencer."
  stop:
    label: "Arrêter"
    hint: "Finir sans vainqueur et libérer tout le monde."
    ask: "Arrêter et libérer tout le monde ? C'est définitif."
  pause:
    label: "Pause"
    hint: "Figer l'horloge, les joueurs et les créatures."
  resume:
    label: "Reprendre"
    hint: "Relancer la partie."
  timer:
    label: "Régler l'horloge"
    hint: "Avancer ou reculer l'horloge."
    ask: "Régler l'horloge sur {{.Seconds}} ? La partie passe de l'épisode {{.From}} à l'épisode {{.To}}."
  spectate:
    ask: "Passer {{.Player}} en spectateur ? Son rôle fixé sera remis au hasard."
  rematch:
    label: "Revanche"
    hint: "Ouvrir un nouveau salon avec les mêmes réglages."
    ask: "Quitter cette partie pour un nouveau salon ? C'est définitif."
    fresh: "En terrain neuf"
  fresh:
    label: "Terrain neuf"
    hint: "Déplacer l'échiquier et le salon là où personne n'a joué."
    ask: "Déplacer l'échiquier ? Il faudra le générer de nouveau."
  revive:
    label: "Ranimer"
    hint: "Annuler la capture d'un joueur."
    ask: "Faire revenir {{.Player}} dans la partie ? Tout le monde en sera informé."
  eliminate:
    label: "Éliminer"
    hint: "Capturer un joueur, sans tueur."
    ask: "Éliminer {{.Player}} ? Tout le monde apprendra son rôle et son camp."
  refund:
    label: "Rendre les pouvoirs"
    hint: "Rendre à un joueur tous ses pouvoirs."
    ask: "Rendre à {{.Player}} tous ses pouvoirs ? Tout le monde en sera informé."
  heal:
    label: "Soigner"
    hint: "Rendre toute sa vie à un joueur, ou à tous."
    any: "Tout le monde"
    ask: "{{.Player}} retrouve toute sa vie, et tous en sont informés. Continuer ?"
  announce:
    label: "Annoncer"
    hint: "Dire quelque chose à tous, en tant qu'arbitre."
  substitute:
    with: "Qui remplace {{.Player}} ?"
    no_with: "Le remplaçant doit être connecté et sans place dans la partie. Personne ne l'est."
    label: "Remplacer"
    hint: "Donner la place d'un joueur à un spectateur."
    ask: "Donner la place de {{.Player}} à {{.With}} ? Tout le monde en sera informé."

  # The labels of arguments, by field.
  fields:
    text: "Message"
    player: "Joueur"
    with: "Remplaçant"

  # The twins of the refusals of game.host that name commands or role ids.
  refused:
    no_lobby: "Le salon n'est pas ouvert. Appuyez d'abord sur « {{.start}} »."
    lobby_open: "Le salon est déjà ouvert. Appuyez sur « {{.rolegive}} » pour commencer, ou sur « {{.stop}} » pour le fermer."
    running: "Une partie est en cours. Appuyez sur « {{.stop}} » pour y mettre fin, ou sur « {{.rematch}} » pour recommencer."
    dealt: "Les rôles sont déjà distribués. Appuyez d'abord sur « {{.stop}} » ou sur « {{.rematch}} »."
    no_rematch: "Il n'y a aucune partie à rejouer. Appuyez sur « {{.start}} », puis sur « {{.rolegive}} »."
    totals: "Les totaux diffèrent. Rôles : {{.Roles}}. Joueurs : {{.Players}}. Changez un nombre, appuyez sur « {{.suggest}} », ou passez quelqu'un en spectateur."
    playing: "{{.Name}} est en jeu. Utilisez d'abord « {{.eliminate}} » ou « {{.substitute}} »."
    captured: "{{.Name}} est hors jeu. Utilisez d'abord « {{.revive}} »."
    role_taken: "Toutes les places de ce rôle sont déjà fixées pour d'autres. Ajoutez-en une, ou libérez-en une."
    over_assigned: "La composition n'a plus de place pour le rôle fixé de {{.Name}}. Ajoutez-en une, ou fixez un autre rôle."
