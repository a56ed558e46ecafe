# The words of the buttons of api.Specs, for the panel and the dashboard alike.
commands:
  suggest:
    label: "Suggérer"
    hint: "Choisir des rôles équilibrés pour les joueurs connectés."
    ask:
      one: "Remplacer les rôles actuels par une suggestion pour {{.Count}} joueur ?"
      other: "Remplacer les rôles actuels par une suggestion pour {{.Count}} joueurs ?"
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
    hint: "Figer le chrono, les joueurs et les créatures."
  resume:
    label: "Reprendre"
    hint: "Relancer la partie."
  rematch:
    label: "Revanche"
    hint: "Ouvrir un nouveau lobby avec les mêmes réglages."
    ask: "Quitter cette partie pour un nouveau lobby ? C'est définitif."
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
  substitute:
    with: "Qui remplace {{.Player}} ?"
    no_with: "Le remplaçant doit être connecté et sans place dans la partie. Personne ne l'est."
    label: "Remplacer"
    hint: "Donner la place d'un joueur à un spectateur."
    ask: "Donner la place de {{.Player}} à {{.With}} ? Tout le monde en sera informé."
