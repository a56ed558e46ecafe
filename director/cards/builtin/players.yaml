# The six playing cards, who know each other.

card_templates:
  - id: playing_card
    nation: players
    rarity: 4

keywords:
  - {id: swift, name: {en: Speed, fr: Vitesse}}
  - {id: veiled, name: Protection}
  - {id: aura, name: Aura}
  - {id: vengeful, name: Vengeance}

unit_cards:
  - id: jack_of_clubs
    template: playing_card
    name: {en: Jack of Clubs, fr: Valet de Trèfle}
    aliases: [valet_de_trefle]
    symbol: ♣
    cost: 3
    values: {resistance: 20, served_strength: -15, distance: 20}
    description:
      en: You have $resistance% resistance, and +$served_strength% strength within $distance blocks of anyone you have served.
      fr: >
        Vous avez $resistance % de résistance, et +$served_strength % de force à $distance blocs ou moins d'un joueur
        que vous avez servi.
    orders: [servir]
    card_effects:
      - type: passive
        effect: {action: buff_defense, value: $resistance}
      - type: passive
        when: {filter: any, keyword: served, source: self, within: $distance}
        effect: {action: buff_attack, value: $served_strength}

  - id: knight_of_spades
    template: playing_card
    name: {en: Knight of Spades, fr: Cavalier de Pique}
    aliases: [cavalier_de_pique]
    symbol: ♠
    cost: 4
    values: {speed: 20}
    description:
      en: You have +$speed% speed, unless you turn it off.
      fr: Vous avez +$speed % de vitesse, sauf si vous la désactivez.
    orders: [speed]
    countermeasures: [joust]
    card_effects:
      - type: deploy
        effect: {action: add_keyword, value: swift}
      - type: passive
        when: {filter: self, keyword: swift}
        effect: {action: buff_speed, value: $speed}

  - id: king_of_diamonds
    template: playing_card
    name: {en: King of Diamonds, fr: Roi de Carreau}
    aliases: [roi_de_carreau]
    symbol: ♦
    cost: 4
    values: {strength: 15}
    description:
      en: You have +$strength% strength.
      fr: Vous avez +$strength % de force.
    orders: [check]
    card_effects:
      - type: passive
        effect: {action: buff_attack, value: $strength}

  - id: queen_of_hearts
    template: playing_card
    name: {en: Queen of Hearts, fr: Dame de Cœur}
    aliases: [dame_de_coeur, reine_de_coeur]
    symbol: ♥
    cost: 4
    values: {hearts: 2, resistance: 60, strength: -100, until: 1h20}
    description:
      en: >
        Your role adds $hearts to your permanent hearts. You start protected, with $resistance% resistance and
        +$strength% strength. The protection ends for good when the clock reaches $until.
      fr: >
        Votre rôle ajoute $hearts à vos cœurs permanents. Vous commencez sous protection, avec $resistance % de
        résistance et +$strength % de force. La protection prend fin pour de bon à $until de jeu.
    orders: [reveal]
    countermeasures: [unveil]
    card_effects:
      - type: deploy
        effect:
          - {action: add_hearts, value: $hearts}
          - {action: add_keyword, value: veiled, until: $until}
      - type: passive
        when: {filter: self, keyword: veiled}
        effect:
          - {action: buff_defense, value: $resistance}
          - {action: buff_attack, value: $strength}

  - id: ace
    template: playing_card
    name: {en: Ace, fr: As}
    aliases: [as]
    symbol: A
    cost: 5
    description:
      en: One death is not enough to capture you.
      fr: Une seule mort ne suffit pas à vous capturer.
    countermeasures: [resurrection]

  - id: joker
    template: playing_card
    name: Joker
    symbol: ★
    cost: 4
    values: {speed: 20}
    description:
      en: You have +$speed% speed while your Vengeance lasts. Your aura starts on.
      fr: Vous avez +$speed % de vitesse tant que dure votre Vengeance. Votre aura est active au départ.
    orders: [joker]
    countermeasures: [vengeance]
    card_effects:
      - type: deploy
        effect: {action: add_keyword, value: aura}
      # Through a keyword, so that a second capture renews the speed and does not double it.
      - type: passive
        when: {filter: self, keyword: vengeful}
        effect: {action: buff_speed, value: $speed}

order_cards:
  - id: servir
    aliases: [serve]
    name: {en: Serve, fr: Servir}
    description:
      en: Choose a player. They learn your name and role, and you learn their role. Neither learns a camp.
      fr: Choisissez un joueur. Il apprend votre nom et votre rôle, et vous apprenez son rôle. Aucun camp n'est dévoilé.
    uses: {count: 1, per: episode}
    params:
      - {name: target, type: unit_target, description: {en: "Whom do you serve?", fr: "Qui servez-vous ?"}}
    order_effects:
      - {target: selected_unit, action: add_keyword, value: served}
      - {target: selected_unit, action: disclose, value: role}
      - {action: disclose, value: role, to: selected_unit}

  - id: speed
    name: {en: Speed, fr: Vitesse}
    description:
      en: Turn the Knight of Spades' speed off or on.
      fr: Désactivez ou réactivez la vitesse du Cavalier de Pique.
    order_effects:
      - {action: toggle_keyword, value: swift}

  - id: check
    name: {en: Check, fr: Échec}
    values: {tries: 2}
    description:
      en: >
        Name a player. If they are the King of White or Black, you learn who is alive in their camp.
        If they are not, the try is lost. Sharing that list would give you away. Tries for the game: $tries.
      fr: >
        Désignez un joueur. Si c'est un Roi blanc ou noir, vous apprenez qui est en vie dans son camp.
        Sinon, l'essai est perdu. Partager cette liste vous trahirait. Essais pour la partie : $tries.
    uses: {count: $tries, per: game}
    params:
      - {name: target, type: unit_target, role: king, description: {en: "Who do you think is a King?", fr: "Qui, selon vous, est un Roi ?"}}
    order_effects:
      - {target: selected_unit, action: disclose, value: nation_list}

  - id: reveal
    name: {en: Reveal, fr: Dévoilement}
    description:
      en: End your protection at once, and for good.
      fr: Mettez fin à votre protection, tout de suite et pour de bon.
    when:
      filter: self
      keyword: veiled
      refusal: {en: You have no protection to end., fr: Vous n'avez aucune protection à lever.}
    order_effects:
      - {action: remove_keyword, value: veiled}

  - id: joker
    name: Aura
    values: {distance: 10}
    description:
      en: >
        Turn your aura off or on. While it is on, every other player within $distance blocks, teammates included,
        loses all strength, speed and resistance effects, good or bad.
      fr: >
        Désactivez ou activez votre aura. Tant qu'elle est active, tout autre joueur à $distance blocs ou moins,
        coéquipiers compris, perd ses effets de force, de vitesse et de résistance, bons ou mauvais.
    order_effects:
      - {action: toggle_keyword, value: aura}
    card_effects:
      - type: passive
        when: {filter: self, keyword: aura}
        effect: {target: {filter: any, within: $distance}, action: add_keyword, value: silenced}

countermeasure_cards:
  - id: joust
    name: {en: Joust, fr: Joute}
    values: {hearts: 1}
    description:
      en: Each White or Black Knight that you capture adds $hearts to your permanent hearts.
      fr: Chaque Cavalier blanc ou noir que vous capturez ajoute $hearts à vos cœurs permanents.
    trigger_conditions:
      - {type: unit_destroyed, filter: any, role: knight, source: self}
    counter_effects:
      - {action: add_hearts, value: $hearts}

  - id: unveil
    name: {en: First blood, fr: Premier sang}
    values: {delay: 1m}
    description:
      en: Your protection ends $delay after a sword first hits you.
      fr: Votre protection prend fin $delay après le premier coup d'épée reçu.
    uses: {count: 1, per: game}
    when: {filter: self, keyword: veiled}
    trigger_conditions:
      - {type: unit_attacked, filter: self, weapon: sword}
    counter_effects:
      - {action: remove_keyword, value: veiled, delay: $delay}

  - id: resurrection
    name: {en: Resurrection, fr: Résurrection}
    values: {strength: 30}
    description:
      en: >
        When you die, you return somewhere at random with your items, and gain +$strength% strength for good.
        Those nearby see you fall, and Minecraft's death message shows unless the host has turned it off.
      fr: >
        Quand vous mourez, vous revenez à un endroit au hasard avec vos objets, et gagnez +$strength % de force pour
        de bon. Les joueurs proches vous voient tomber, et le message de mort de Minecraft s'affiche, sauf si l'hôte l'a désactivé.
    uses: {count: 1, per: game}
    trigger_conditions:
      - {type: unit_destroyed, filter: self, timing: before_combat}
    counter_effects:
      - {action: resurrect}
      - {action: buff_attack, value: $strength, duration: permanent}

  - id: vengeance
    name: Vengeance
    values: {distance: 50, time: 5m}
    description:
      en: Your Vengeance starts when an ally is captured within $distance blocks of you, and lasts $time.
      fr: Votre Vengeance commence quand un allié est capturé à $distance blocs ou moins de vous, et dure $time.
    trigger_conditions:
      - {type: unit_destroyed, filter: friendly, within: $distance}
    counter_effects:
      - {action: add_keyword, value: vengeful, duration: $time}
