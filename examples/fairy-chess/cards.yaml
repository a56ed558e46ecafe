# yaml-language-server: $schema=../../schema/cards.schema.json
#
# Fairy chess: three pieces for White and Black, and a Spy for the Players.
# Most of their powers cost Kredits, of which a player has three per episode.
# To play them, copy this file into the cards/ folder beside config.yaml.

card_templates:
  - id: fairy_piece
    template: piece  # the built-in template: fielded by White and by Black
    cost: 5
    rarity: 4

unit_definitions:
  # A rider carries little armour.
  - id: light_cavalry
    hearts: 12
    kit:
      - {item: diamond_sword, enchantments: {sharpness: 3}}
      - {item: chainmail_helmet, enchantments: {protection: 3}}
      - {item: iron_chestplate, enchantments: {protection: 3}}
      - {item: iron_leggings, enchantments: {protection: 3}}
      - {item: diamond_boots, enchantments: {protection: 2, feather_falling: 4}}
      - bow
      - {item: arrow, count: 32}
      - {item: golden_apple, count: 12}
      - {item: cooked_beef, count: 64}
      - {item: cobblestone, count: 192}

unit_cards:
  - id: archbishop
    template: fairy_piece
    name: {en: Archbishop, fr: Archevêque}
    aliases: {white: [archeveque_blanc], black: [archeveque_noir]}
    symbol: ✚
    deploy_to: [hq]
    values: {strength: -10}
    description:
      en: You are a healer, with +$strength% strength.
      fr: Vous êtes un guérisseur, avec +$strength % de force.
    orders: [bless]
    countermeasures: [miracle]
    card_effects:
      - type: passive
        effect: {action: buff_attack, value: $strength}

  - id: chancellor
    template: fairy_piece
    name: {en: Chancellor, fr: Chancelier}
    aliases: {white: [chancelier_blanc], black: [chancelier_noir]}
    symbol: ♖
    deploy_to: [frontline, support]
    values: {resistance: 15, tax: 2}
    description:
      en: You govern the centre of the board, c3 to f6.
      fr: Vous gouvernez le centre de l'échiquier, de c3 à f6.
    orders: [decree]
    countermeasures: [watchtower, succession]
    card_effects:
      - type: passive
        description:
          en: There, you have $resistance% resistance.
          fr: Vous y avez $resistance % de résistance.
        when: {filter: self, zone: frontline}
        effect: {action: buff_defense, value: $resistance}
      - type: passive
        description:
          en: End an episode there and everyone learns your square, but the next brings you $tax more Kredits.
          fr: Si vous y finissez un épisode, tout le monde apprend votre case, mais le suivant vous rapporte $tax Kredits de plus.
        when: {filter: self, zone: frontline}
        effect:
          - {trigger: turn_end, action: disclose, value: square, to: everyone}
          - {trigger: turn_start, action: add_kredits, value: $tax}

  - id: nightrider
    template: fairy_piece
    name: {en: Nightrider, fr: Noctambule}
    aliases: {white: [noctambule_blanc], black: [noctambule_noir]}
    symbol: ♘
    unit_definition_id: light_cavalry
    values: {speed: 15}
    description:
      en: You have light armour and +$speed% speed.
      fr: Vous avez une armure légère et +$speed % de vitesse.
    orders: [leap]
    countermeasures: [trample]
    card_effects:
      - type: passive
        effect: {action: buff_speed, value: $speed}

  - id: spy
    name: {en: Spy, fr: Espion}
    aliases: [espion]
    symbol: ♤
    nation: players
    cost: 4
    values: {hearts: 2}
    description:
      en: You heal $hearts ❤ as each episode starts, if no enemy is on your square.
      fr: Vous récupérez $hearts ❤ au début de chaque épisode, si aucun ennemi n'est sur votre case.
    orders: [impersonate, assassinate, smoke]
    card_effects:
      - type: passive
        trigger: turn_start
        when: {filter: enemy, zone: square, max_count: 0}
        effect: {action: heal, value: $hearts}

order_cards:
  - id: bless
    name: {en: Bless, fr: Bénir}
    cost: 2
    values: {hearts: 3, players: 2}
    description:
      en: Heal up to $players players by $hearts hearts each. It fails unless they are all on your square or your diagonals.
      fr: Soignez jusqu'à $players joueurs de $hearts cœurs chacun. Échoue s'ils ne sont pas tous sur votre case ou vos diagonales.
    params:
      - name: flock
        type: multi_unit_target
        min_count: 1
        max_count: $players
        valid_zones: [square, diagonal]
    order_effects:
      - {target: selected_units, action: heal, value: $hearts}

  - id: decree
    name: {en: Decree, fr: Décret}
    cost: 2
    values: {bonus: 8}
    description:
      en: Sign in your own blood. For each heart of health that you give, gain +$bonus% strength or speed until the episode ends.
      fr: Signez de votre sang. Pour chaque cœur de vie donné, gagnez +$bonus % de force ou de vitesse jusqu'à la fin de l'épisode.
    uses: {count: 1, per: episode}
    params:
      - name: subject
        type: choice
        description: {en: "What do you decree?", fr: "Que décrétez-vous ?"}
        choices:
          - {id: war, name: {en: War, fr: La guerre}}
          - {id: haste, name: {en: Haste, fr: La hâte}}
      - name: hearts
        type: slot
        description: {en: "How many hearts do you give?", fr: "Combien de cœurs donnez-vous ?"}
        range: [1, 3]
    order_effects:
      - {action: damage, value: selected_slot}
      - {on_choice: war, action: buff_attack, value: $bonus, for_each: selected_slot, duration: this_turn}
      - {on_choice: haste, action: buff_speed, value: $bonus, for_each: selected_slot, duration: this_turn}

  - id: leap
    name: {en: Leap, fr: Bond}
    cost: 2
    description:
      en: Leap to a square of your file or rank. It fails if anyone stands there.
      fr: Bondissez sur une case de votre colonne ou de votre rangée. Échoue si quelqu'un s'y trouve.
    params:
      - {name: square, type: position, valid_zones: [line], must_be_empty: true}
    order_effects:
      - {action: move, destination: selected_position}

  - id: impersonate
    name: {en: Impersonate, fr: Usurper}
    cost: 1
    description:
      en: Pass for the role of a player on your square, and borrow its powers. It fails if they are elsewhere.
      fr: Faites-vous passer pour le rôle d'un joueur de votre case, et empruntez ses pouvoirs. Échoue s'il est ailleurs.
    uses: {count: 1, per: episode}
    params:
      - {name: model, type: unit_target, valid_zones: [square]}
    order_effects:
      - {action: disguise, value: selected_unit}

  - id: assassinate
    name: {en: Assassinate, fr: Assassiner}
    confirm: true  # a stray click must not waste the only try
    cost: 3
    values: {glow: 2m}
    description:
      en: Name an enemy Queen on your square. If you are right she dies, and you glow for $glow.
      fr: Désignez une Dame ennemie sur votre case. Si vous avez raison, elle meurt, et vous brillez pendant $glow.
    uses: {count: 1, per: game}
    params:
      - {name: victim, type: unit_target, filter: enemy, role: queen, valid_zones: [square]}
    order_effects:
      - {target: selected_unit, action: destroy}
      - {action: add_keyword, value: glowing, duration: $glow}

  - id: smoke
    name: {en: Smoke bomb, fr: Fumigène}
    cost: 2
    values: {blindness: 8s}
    description:
      en: Vanish to a place at random.
      fr: Disparaissez vers un endroit au hasard.
    params:
      - name: pursuer
        type: unit_target
        required: false
        description: {en: "Whom do you blind?", fr: "Qui aveuglez-vous ?"}
    order_effects:
      - target: selected_unit
        action: add_keyword
        value: blind
        duration: $blindness
        description:
          en: You may also blind one player for $blindness.
          fr: Vous pouvez aussi aveugler un joueur pendant $blindness.
      - {action: move, destination: random}

countermeasure_cards:
  - id: miracle
    name: Miracle
    values: {distance: 20, hearts: -3}
    description:
      en: "The first ally to die within $distance blocks of you comes back elsewhere. Your permanent hearts: +$hearts."
      fr: "Le premier allié qui meurt à $distance blocs ou moins de vous revient ailleurs. Vos cœurs permanents : +$hearts."
    uses: {count: 1, per: game}
    trigger_conditions:
      - {type: unit_destroyed, filter: friendly, within: $distance}
    counter_effects:
      - {target: defending_unit, action: resurrect, timing: before_combat}
      - {action: add_hearts, value: $hearts}

  - id: watchtower
    name: {en: Watchtower, fr: Tour de guet}
    cost: 1
    values: {glow: 15s}
    description:
      en: While you are in the centre, you learn who enters it and where. They glow for $glow.
      fr: Tant que vous êtes au centre, vous apprenez qui y entre, et où. L'intrus brille pendant $glow.
    when: {filter: self, zone: frontline}
    trigger_conditions:
      - {type: frontline_breached, filter: any}
    counter_effects:
      - {target: attacking_unit, action: disclose, value: square}
      - {target: attacking_unit, action: add_keyword, value: glowing, duration: $glow}

  - id: succession
    name: Succession
    description:
      en: When the King of your camp is captured, you become King.
      fr: Quand le Roi de votre camp est capturé, vous devenez Roi.
    timing: after_combat
    trigger_conditions:
      - {type: unit_destroyed, filter: friendly, role: king}
    counter_effects:
      - {action: promote, value: king}

  - id: trample
    name: {en: Trample, fr: Piétiner}
    cost: 1
    values: {hearts: 1.5}
    description:
      en: Your sword blows take $hearts more hearts, through any armour, for as long as you have Kredits.
      fr: Vos coups d'épée ôtent $hearts cœur de plus, malgré l'armure, tant qu'il vous reste des Kredits.
    trigger_conditions:
      - {type: unit_attacks, weapon: sword}
    counter_effects:
      - {target: defending_unit, action: damage, value: $hearts}
