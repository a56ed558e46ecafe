panel:
  title: "Panneau d'administration"
  back: "Retour"
  confirm: "Confirmer"
  cancel: "Annuler"
  affirmative: "oui"
  negative: "non"
  stale: "La situation a changé depuis l'ouverture de ce menu : rien n'a été fait."
  config_error:
    one: "La dernière modification des réglages a été refusée : {{.First}}"
    other: "La dernière modification des réglages a été refusée, avec {{.Count}} problèmes. Le premier : {{.First}}"
  skipped:
    one: "Ceci est laissé hors des réglages : {{.First}}"
    other: "{{.Count}} éléments sont laissés hors des réglages. Le premier : {{.First}}"
  phase:
    idle: "Aucune partie n'est ouverte."
    lobby: "Le salon est ouvert."
    playing: "En jeu : épisode {{.Episode}}, {{.Clock}}."
    paused: "En pause : épisode {{.Episode}}, {{.Clock}}."
    ended: "La partie est terminée."

  hint:
    add_item: "Ajoute le type d'objet tenu en main principale, sans ses enchantements."
  ask:
    delete: "Retirer {{.Entry}} du butin ?"

  roles: "Rôles"
  role_count: "{{.Role}} : {{.Number}}"
  role_in_camp: "{{.Role}} ({{.Camp}})"
  how_many: "Combien ? Actuellement : {{.Number}}."
  total: "Rôles : {{.Roles}}. Joueurs : {{.Players}}."
  too_few:
    one: "Ajoutez {{.Count}} rôle avant la distribution."
    other: "Ajoutez {{.Count}} rôles avant la distribution."
  too_many:
    one: "Il y a {{.Count}} rôle de trop."
    other: "Il y a {{.Count}} rôles de trop."

  timer: "Horloge"
  timer_help: "L'horloge indique {{.Clock}}. La régler sur :"
  next_episode: "Épisode suivant"

  offline: "{{.Player}} (hors ligne)"
  spectators: "Spectateurs"
  spectators_help: "Cliquez sur un nom pour passer de joueur à spectateur, ou l'inverse."
  plays: "{{.Player}} : joue"
  plays_fixed: "{{.Player}} : rôle fixé"
  watches: "{{.Player}} : regarde"

  load: "Charger {{.Name}}"
  save_over: "Remplacer {{.Name}}"
  save_as: "Enregistrer sous {{.Name}}"

  structures: "Structures"
  structures_help: "Les modifications sont enregistrées dans config.yaml et valent dès la prochaine distribution."
  structure_on: "{{.Name}} : {{.Number}}"
  structure_off: "{{.Name}} : désactivée"
  loot_size:
    one: "Sa table de butin a {{.Count}} entrée."
    other: "Sa table de butin a {{.Count}} entrées."
  add_item: "Ajouter l'objet en main"
  empty_hand: "Prenez l'objet en main principale, puis réessayez avec /trigger chess.structures."
  chance: "Chaque tirage la choisit {{.Weight}} fois sur {{.Total}}."
  delete: "Supprimer"
  setting:
    enabled: "Activée : {{.Value}}"
    announce: "Annoncée : {{.Value}}"
    count: "Nombre : {{.Value}}"
    draws_min: "Tirages min : {{.Value}}"
    draws_max: "Tirages max : {{.Value}}"
    min: "Min : {{.Value}}"
    max: "Max : {{.Value}}"
    weight: "Poids : {{.Value}}"
  pick:
    count: "Combien apparaissent sur l'échiquier ?"
    draws_min: "Combien de tirages par coffre, au moins ?"
    draws_max: "Combien de tirages par coffre, au plus ?"
    min: "Combien par tirage, au moins ?"
    max: "Combien par tirage, au plus ?"
    weight: "Quel poids ? Une entrée plus lourde sort plus souvent."
