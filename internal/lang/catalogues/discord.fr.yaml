discord:
  title: "Partie du {{.Date}}, {{.Time}}"
  alive: "en vie"
  season: {one: "Saison, après {{.Count}} partie", many: "Saison, après {{.Count}} parties", other: "Saison, après {{.Count}} parties"}
  points: {one: "{{.Count}} point", many: "{{.Count}} points", other: "{{.Count}} points"}
  corrected: "Corrigé : l'arbitre a remis un joueur en jeu."
  withdrawn: "Ce résultat est retiré : l'arbitre a remis un joueur en jeu, et la partie continue."
  too_large: "Le replay est trop lourd pour Discord. L'hôte peut exporter la partie {{.Game}}."
  dropped: {one: "{{.Count}} ligne n'a pas pu être publiée.", many: "{{.Count}} lignes n'ont pas pu être publiées.", other: "{{.Count}} lignes n'ont pas pu être publiées."}
  dead: "Discord n'accepte plus le webhook ({{.Reason}}) : plus rien n'est publié. Créez-en un autre dans les paramètres du salon, et mettez son adresse dans discord.webhook."
  given_up: "Un envoi à Discord a échoué : {{.Reason}}. Un résultat est renvoyé à la prochaine partie, ou au prochain démarrage de chessuhc."
  no_result: "Un résultat ne peut pas être publié sur Discord : {{.Reason}}"
  unread: "{{.File}} est illisible : les parties précédentes ne seront ni publiées ni corrigées sur Discord ({{.Reason}}). Vous pouvez le supprimer."
  unsaved: "Impossible de noter ce qui a été publié sur Discord ; un redémarrage pourrait le republier : {{.Reason}}"
  reason:
    status: "statut HTTP {{.Status}}"
    forum: "le salon est un forum ; terminez discord.webhook par ?thread_id= et l'identifiant d'un de ses posts"
    timeout: "pas de réponse à temps"
    name: "son nom d'hôte est introuvable ; vérifiez le DNS de cette machine"
    certificate: "son certificat n'est pas reconnu ; vérifiez l'horloge et les certificats de cette machine"
    unreachable: "la connexion a échoué ; vérifiez que cette machine a accès à Internet"
