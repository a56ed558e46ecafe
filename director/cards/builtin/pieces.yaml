# The six pieces, which White and Black both field.

card_templates:
  - id: piece
    nation: white
    exile_nations: [black]

keywords:
  - {id: fortified, name: Protection}

unit_cards:
  - id: king
    template: piece
    name: {en: King, fr: Roi}
    aliases: {white: [roi_blanc], black: [roi_noir]}
    symbol: ♚
    cost: 2
    rarity: 4
    values: {alone_speed: -20, alone_strength: -20, one_strength: -20, three_speed: 20, four_speed: 30}
    description:
      en: >
        You do best among allies. Count those on your square. None: +$alone_speed% speed and +$alone_strength% strength.
        One: +$one_strength% strength. Two: no effect. Three: +$three_speed% speed. Four or more: +$four_speed% speed.
      fr: >
        Vos alliés font votre force. Comptez ceux de votre case. Aucun : +$alone_speed % de vitesse et +$alone_strength % de force.
        Un : +$one_strength % de force. Deux : aucun effet. Trois : +$three_speed % de vitesse.
        Quatre ou plus : +$four_speed % de vitesse.
    card_effects:
      - type: passive
        when: {filter: friendly, zone: square, max_count: 0}
        effect:
          - {action: buff_speed, value: $alone_speed}
          - {action: buff_attack, value: $alone_strength}
      - type: passive
        when: {filter: friendly, zone: square, min_count: 1, max_count: 1}
        effect: {action: buff_attack, value: $one_strength}
      - type: passive
        when: {filter: friendly, zone: square, min_count: 3, max_count: 3}
        effect: {action: buff_speed, value: $three_speed}
      - type: passive
        when: {filter: friendly, zone: square, min_count: 4}
        effect: {action: buff_speed, value: $four_speed}

  - id: queen
    template: piece
    name: {en: Queen, fr: Dame}
    aliases: {white: [dame_blanche, reine_blanche], black: [dame_noire, reine_noire]}
    symbol: ♛
    cost: 6
    rarity: 4
    values: {strength: 30}
    description:
      en: You have +$strength% strength.
      fr: Vous avez +$strength % de force.
    orders: [duel]
    countermeasures: [conquest]
    card_effects:
      - type: passive
        effect: {action: buff_attack, value: $strength}

  - id: rook
    template: piece
    name: {en: Rook, fr: Tour}
    aliases: {white: [tour_blanche], black: [tour_noire]}
    symbol: ♜
    cost: 4
    rarity: 2
    values: {resistance: 15, paired_resistance: 30}
    description:
      en: You have $resistance% resistance, or $paired_resistance% while an allied Rook is on your file or rank.
      fr: >
        Vous avez $resistance % de résistance, ou $paired_resistance % tant qu'une Tour alliée est sur votre colonne
        ou votre rangée.
    orders: [protect]
    card_effects:
      - type: passive
        when: {filter: friendly, role: same, zone: line, max_count: 0}
        effect: {action: buff_defense, value: $resistance}
      - type: passive
        when: {filter: friendly, role: same, zone: line, min_count: 1}
        effect: {action: buff_defense, value: $paired_resistance}

  - id: bishop
    template: piece
    name: {en: Bishop, fr: Fou}
    aliases: {white: [fou_blanc], black: [fou_noir]}
    symbol: ♝
    cost: 3
    rarity: 3
    values: {strength: 10, paired_strength: -10, book_level: 4}
    description:
      en: >
        You have +$strength% strength, or +$paired_strength% while an allied Bishop is on one of your diagonals.
        You start with a Power $book_level book.
      fr: >
        Vous avez +$strength % de force, ou +$paired_strength % tant qu'un Fou allié est sur l'une de vos diagonales.
        Vous commencez avec un livre Puissance $book_level.
    orders: [swap]
    card_effects:
      - type: deploy
        effect: {action: give, value: {item: enchanted_book, enchantments: {power: $book_level}}}
      - type: passive
        when: {filter: friendly, role: same, zone: diagonal, max_count: 0}
        effect: {action: buff_attack, value: $strength}
      - type: passive
        when: {filter: friendly, role: same, zone: diagonal, min_count: 1}
        effect: {action: buff_attack, value: $paired_strength}

  - id: knight
    template: piece
    name: {en: Knight, fr: Cavalier}
    aliases: {white: [cavalier_blanc], black: [cavalier_noir]}
    symbol: ♞
    cost: 3
    rarity: 2
    values: {speed: 10, paired_speed: 20}
    description:
      en: You have +$speed% speed, or +$paired_speed% while an allied Knight is on your square.
      fr: Vous avez +$speed % de vitesse, ou +$paired_speed % tant qu'un Cavalier allié est sur votre case.
    orders: [charge]
    card_effects:
      - type: passive
        when: {filter: friendly, role: same, zone: square, max_count: 0}
        effect: {action: buff_speed, value: $speed}
      - type: passive
        when: {filter: friendly, role: same, zone: square, min_count: 1}
        effect: {action: buff_speed, value: $paired_speed}

  - id: pawn
    template: piece
    name: {en: Pawn, fr: Pion}
    aliases: {white: [pion_blanc], black: [pion_noir]}
    symbol: ♟
    cost: 2
    rarity: 1
    values: {strength: 3, speed: 3}
    description:
      en: You have +$strength% strength and +$speed% speed for each other allied Pawn on your square.
      fr: Vous avez +$strength % de force et +$speed % de vitesse pour chaque autre Pion allié sur votre case.
    countermeasures: [promotion]
    card_effects:
      - type: passive
        effect:
          - {action: buff_attack, value: $strength, for_each: {filter: friendly, role: same, zone: square}}
          - {action: buff_speed, value: $speed, for_each: {filter: friendly, role: same, zone: square}}

order_cards:
  - id: duel
    name: Duel
    description:
      en: >
        Take a player to a platform in the sky, until one of you dies or flees. Fleeing costs a permanent heart.
      fr: >
        Emmenez un joueur sur une plateforme dans le ciel, jusqu'à ce que l'un de vous meure ou s'enfuie.
        Fuir coûte un cœur permanent.
    uses: {count: 1, per: episode}
    params:
      - {name: target, type: unit_target, description: {en: "Whom do you challenge?", fr: "Qui défiez-vous ?"}}
    order_effects:
      - {target: selected_unit, action: duel}

  - id: protect
    name: {en: Protect, fr: Protection}
    values: {time: 5m, resistance: 100, strength: -100}
    description:
      en: For $time, you have +$resistance% resistance and +$strength% strength.
      fr: Pendant $time, vous avez +$resistance % de résistance et +$strength % de force.
    uses: {count: 1, per: episode}
    when:
      filter: self
      not_keyword: fortified
      refusal: {en: Your protection is already running., fr: Votre protection est déjà active.}
    order_effects:
      - {action: add_keyword, value: fortified, duration: $time}
    card_effects:
      - type: passive
        when: {filter: self, keyword: fortified}
        effect:
          - {action: buff_defense, value: $resistance}
          - {action: buff_attack, value: $strength}

  - id: swap
    name: {en: Swap, fr: Échange}
    description:
      en: Change places with a player. You must be on the ground, clear of lava and fire.
      fr: Échangez votre position avec un joueur. Vous devez être au sol, hors de la lave et du feu.
    uses: {count: 1, per: episode}
    params:
      - {name: target, type: unit_target, description: {en: "With whom do you change places?", fr: "Avec qui échangez-vous votre position ?"}}
    order_effects:
      - {target: selected_unit, action: swap}

  - id: charge
    name: Charge
    values: {distance: 5, blindness: 10s}
    description:
      en: Land within $distance blocks of a player, who is blind for $blindness.
      fr: Surgissez à $distance blocs au plus d'un joueur, qui est aveuglé pendant $blindness.
    uses: {count: 1, per: episode}
    params:
      - {name: target, type: unit_target, description: {en: "Whom do you charge?", fr: "Qui chargez-vous ?"}}
    order_effects:
      - {action: move, destination: {near: selected_unit, within: $distance}}
      - {target: selected_unit, action: add_keyword, value: blind, duration: $blindness}

countermeasure_cards:
  - id: conquest
    name: {en: Conquest, fr: Conquête}
    values: {hearts: 1}
    description:
      en: Each enemy that you capture adds $hearts to your permanent hearts.
      fr: Chaque ennemi que vous capturez ajoute $hearts à vos cœurs permanents.
    trigger_conditions:
      - {type: unit_destroyed, filter: enemy, source: self}
    counter_effects:
      - {action: add_hearts, value: $hearts}

  - id: promotion
    name: Promotion
    description:
      en: When you capture anyone, you take their role and keep your camp.
      fr: Quand vous capturez quelqu'un, vous prenez son rôle et gardez votre camp.
    trigger_conditions:
      - {type: unit_destroyed, filter: any, source: self}
    counter_effects:
      - {action: promote, value: defending_unit}
