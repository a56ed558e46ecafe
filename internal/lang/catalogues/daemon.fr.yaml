daemon:
  try_again: "L’arbitre n’a pas vu cette commande. Réessayez."
  slow_down: "Trop de commandes à la fois. Réessayez les autres."
  expired: "Ce bouton a expiré. Tapez /trigger chess pour un nouveau menu."
  close: "Fermer"
  admin_button: "Administration"
  not_admin: "Seuls les opérateurs et les administrateurs peuvent ouvrir ce menu."
  spoiled: "L’hôte regarde le rôle et la position de chacun."
  no_spoil: "Impossible de prévenir les joueurs que vous regardez ; aucun secret n’est donc affiché : {{.Reason}}"
  cannot_save: "L’arbitre ne peut plus sauvegarder la partie : elle s’arrête ici. L’hôte doit libérer de l’espace disque et relancer l’arbitre."
  command_failed: "Un problème est survenu : {{.What}}. Lancez « chessuhc doctor » pour en trouver la cause."
  pack_enabled: "Le pack de données chessuhc a été désactivé. L’arbitre en a besoin et le réactive."
  world_unsaved: "Le serveur n’a pas confirmé la sauvegarde du monde. Vérifiez son espace disque."
  no_replay: "La rediffusion de cette partie n’a pas pu être conservée : {{.Reason}}"

  done: "C’est fait."
  saved: "Enregistré dans config.yaml."
  not_done: "Rien n’a été fait : {{.Reason}}"
  undelivered: "C’est enregistré, et les joueurs le verront dès que le serveur répondra : {{.Reason}}"
  given_up: "La partie est abandonnée. Son monde reste tel quel."
  no_structure: "La commande ne contient aucune structure."
  added: "{{.Role}} : {{.Number}}"
  total: "Rôles : {{.Roles}}. Joueurs connectés : {{.Players}}."

  no_land: "Il y a trop peu de terre ferme pour poser tout le monde : seuls {{.Percent}} % du sol essayé sont secs et sûrs. Changez de graine, ou créez un monde avec « chessuhc world »."
  no_room: "{{.Name}} : le terrain sec et plat n’a suffi que pour {{.Placed}} sur {{.Wanted}}."
  bad_kit: "Le serveur refuse {{.Item}} ({{.Reason}}). Corrigez l’équipement ou la carte, puis redistribuez."
  bad_loot: "Le serveur refuse ce butin : {{.List}}. Corrigez-le dans config.yaml, puis redistribuez."
  bad_loot_entry: "{{.Item}} dans {{.Structure}} ({{.Reason}})"
  landmark: "{{.Name}} : {{.Squares}}."

  dealt_stale: "Les réglages sur le disque contiennent une erreur : les derniers réglages valides ont servi. « chessuhc check » la nomme."
  reloaded: "Les nouveaux réglages sont en vigueur."
  reload_refused:
    one: "Rechargement refusé ({{.Count}} problème). Les réglages précédents restent en vigueur."
    many: "Rechargement refusé ({{.Count}} problèmes). Les réglages précédents restent en vigueur."
    other: "Rechargement refusé ({{.Count}} problèmes). Les réglages précédents restent en vigueur."
  waits:
    cards: "Il manque aux nouvelles cartes un rôle qui existait au début de cette partie : elles attendront la suivante."
    board: "Le plateau ne peut pas changer de taille maintenant ; board.square attendra le lancement de la prochaine partie."
    restart: "web.listen et server.log prendront effet au prochain démarrage de chessuhc."

  pregen:
    bar: "Génération du plateau"
    done: "Le plateau est généré. L’océan en couvre environ {{.Ocean}} %."
    unfinished: "Le plateau n’est pas entièrement généré : le serveur risque de ralentir un moment."

  hud:
    episode: "Épisode"
    playing: "{{.Role}} | {{.Camp}} | {{.Square}}"
    captured: "{{.Role}} | {{.Camp}} | hors jeu"
    spectator: "Spectateur"
    paused: "PAUSE | {{.Rest}}"
    offline: "L’arbitre est hors ligne"
