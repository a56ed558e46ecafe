# The Game Master, who wins alone.

unit_cards:
  - id: game_master
    name: {en: Game Master, fr: Maître du Jeu}
    aliases: [maitre_du_jeu]
    symbol: ♾
    nation: solo
    cost: 6
    rarity: 4
    inheritable: false
    description:
      en: You win alone, and can pass for any role.
      fr: Vous gagnez en solitaire, et pouvez vous faire passer pour n'importe quel rôle.
    orders: [master]

order_cards:
  - id: master
    name: {en: Façade, fr: Façade}
    description:
      en: >
        Choose the role that the others are shown. You can use its powers, but never get its effects.
        Choose your own role to remove the façade.
      fr: >
        Choisissez le rôle montré aux autres. Vous pouvez utiliser ses pouvoirs, mais n'avez jamais ses effets.
        Choisissez votre propre rôle pour retirer la façade.
    params:
      - {name: role, type: choice, choices: roles, description: {en: "Which role do you pass for?", fr: "Pour quel rôle vous faites-vous passer ?"}}
    order_effects:
      - {action: disguise, value: selected_choice}
