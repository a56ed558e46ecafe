# yaml-language-server: $schema=../../schema/cards.schema.json
#
# Werewolf: another game on the same engine. A village votes to find the wolves
# in its midst, who know each other and are strong at night.
#
# To play it, copy this file into the cards/ folder beside config.yaml, and let
# `chessuhc suggest N --apply` pick the roles. In config.yaml, set
# game.reveal_every to 0s, and leave game.always_day off. Take the file out to play
# chess again: its game cards apply to every game.

rule_of_honour:
  en: "The rule of honour: claim whatever you like, but never show your screen."
  fr: "La règle d'honneur : affirmez ce que vous voulez, mais ne montrez jamais votre écran."

nations:
  - {id: village, name: Village}
  - {id: wolves, name: {en: Wolves, fr: Loups}, knows_allies: true}
  # No role starts here: Cupid sends two players to it.
  - {id: lovers, name: {en: Lovers, fr: Amoureux}, knows_allies: true}

keywords:
  - {id: lycanthropy, name: {en: Lycanthropy, fr: Lycanthropie}}

deck_rules:
  mirrored: []
  shares: {village: 75%, wolves: 25%, players: 0%, solo: 0%}
  per_seats: 100  # one of each special role, however large the game
  max_share: 100%

game_cards:
  # On the game and not on the wolves, so that it also holds for the infected.
  - id: moonlight
    name: {en: Moonlight, fr: Clair de lune}
    values: {strength: 30}
    description:
      en: At night, werewolves have +$strength% strength and see in the dark.
      fr: La nuit, les loups-garous ont +$strength % de force et voient dans le noir.
    card_effects:
      - type: passive
        when: {time: night}
        effect:
          - {target: {keyword: lycanthropy}, action: buff_attack, value: $strength}
          - {target: {keyword: lycanthropy}, action: potion, value: night_vision}
      - type: passive
        trigger: nightfall
        effect:
          - {target: everyone, action: tell, value: {en: Night falls on the village., fr: La nuit tombe sur le village.}}
          - {target: everyone, action: sound, value: ambient.cave}
      - type: passive
        trigger: daybreak
        effect: {target: everyone, action: tell, value: {en: The sun rises., fr: Le soleil se lève.}}

  - id: council
    name: {en: The council, fr: Le conseil}
    values: {least: 2}
    description:
      en: As each episode ends, the living player with the most votes is put to death. It takes $least votes, and a tie spares everyone.
      fr: À la fin de chaque épisode, le joueur en vie qui a le plus de voix est mis à mort. Il faut $least voix, et une égalité épargne tout le monde.
    orders: [vote]
    card_effects:
      - type: passive
        trigger: turn_end
        effect:
          - when: {most: votes, counter: votes, at_least: $least, min_count: 1, max_count: 1}
            target: {most: votes}
            action: add_keyword
            value: condemned
            duration: this_turn
          - when: {keyword: condemned, max_count: 0}
            target: everyone
            action: tell
            value: {en: The council condemns nobody., fr: Le conseil ne condamne personne.}
          - target: {keyword: condemned}
            to: everyone
            action: tell
            counter: votes
            value: {en: The council condemns $target with $counter votes., fr: Le conseil condamne $target par $counter voix.}
          - {target: previous, action: destroy}

card_templates:
  - id: villager
    nation: village
    cost: 3
  - id: wolf
    nation: wolves
    cost: 5
    card_effects:
      - type: deploy
        effect: {action: add_keyword, value: lycanthropy}

unit_cards:
  - id: villager
    template: villager
    name: {en: Villager, fr: Villageois}
    symbol: ⌂
    rarity: 1
    description:
      en: You have your sword, your wits and your vote.
      fr: Vous avez votre épée, votre bon sens et votre voix.

  - id: seer
    template: villager
    name: {en: Seer, fr: Voyante}
    symbol: ☉
    description: {en: You see what others hide., fr: Vous voyez ce que les autres cachent.}
    orders: [gaze]

  - id: witch
    template: villager
    name: {en: Witch, fr: Sorcière}
    symbol: ⚗
    description:
      en: You have one draught that saves and one that harms.
      fr: Vous avez un breuvage qui sauve et un qui blesse.
    orders: [elixir, venom]

  - id: hunter
    template: villager
    name: {en: Hunter, fr: Chasseur}
    symbol: ➶
    description: {en: You do not fall alone., fr: Vous ne tombez pas sans riposter.}
    orders: [sights]
    countermeasures: [last_shot]

  - id: cupid
    template: villager
    name: {en: Cupid, fr: Cupidon}
    symbol: ♡
    description:
      en: You make two players fall in love, and stay with the village yourself.
      fr: Vous rendez deux joueurs amoureux, et restez vous-même avec le village.
    orders: [match]

  - id: tracker
    template: villager
    name: {en: Tracker, fr: Pisteur}
    symbol: ⌖
    description: {en: No trail escapes you., fr: Aucune piste ne vous échappe.}
    orders: [track]

  - id: werewolf
    template: wolf
    name: {en: Werewolf, fr: Loup-garou}
    symbol: ☾
    rarity: 1
    description:
      en: Pass for a villager by day, and hunt with your pack by night.
      fr: Passez pour un villageois le jour, et chassez en meute la nuit.

  - id: elder_wolf
    template: wolf
    name: {en: Elder Wolf, fr: Loup ancien}
    symbol: ☽
    description:
      en: You are a werewolf whose bite can make another.
      fr: Vous êtes un loup-garou dont la morsure peut en faire un autre.
    orders: [infect]

order_cards:
  - id: vote
    name: Vote
    description:
      en: Vote against a player. Everyone hears it.
      fr: Votez contre un joueur. Tout le monde l'entend.
    uses: {count: 1, per: episode}
    confirm: true
    params:
      - {type: unit_target, description: {en: "Against whom do you vote?", fr: "Contre qui votez-vous ?"}}
    order_effects:
      - {target: selected_unit, action: add_counter, counter: votes, duration: this_turn}
      - target: selected_unit
        to: everyone
        action: tell
        counter: votes
        value: {en: "$self votes against $target. Votes so far: $counter.", fr: "$self vote contre $target. Voix jusqu'ici : $counter."}

  - id: gaze
    name: {en: Gaze, fr: Vision}
    description: {en: Learn the camp of a player., fr: Apprenez le camp d'un joueur.}
    uses: {count: 1, per: episode}
    params: [{type: unit_target}]
    order_effects:
      - {target: selected_unit, action: disclose, value: camp}

  - id: elixir
    name: {en: Elixir, fr: Élixir}
    description:
      en: A player comes back from their next death, even one by the council. They are not told beforehand.
      fr: Un joueur revient de sa prochaine mort, même si le conseil l'a décidée. Il n'en sait rien d'avance.
    uses: {count: 1, per: game}
    confirm: true
    params: [{type: unit_target}]
    order_effects:
      - {target: selected_unit, action: grant, value: second_life}

  - id: venom
    name: {en: Venom, fr: Venin}
    values: {distance: 30, time: 15s}
    description:
      en: Poison a player for $time. It fails if they are over $distance blocks away.
      fr: Empoisonnez un joueur pendant $time. Échoue s'il est à plus de $distance blocs.
    uses: {count: 1, per: game}
    confirm: true
    params: [{type: unit_target, within: $distance}]
    order_effects:
      - {target: selected_unit, action: potion, value: poison, duration: $time}
      - {target: selected_unit, action: tell, value: {en: Someone has poisoned you., fr: Quelqu'un vous a versé du poison.}}

  - id: sights
    name: {en: Take aim, fr: Mettre en joue}
    description:
      en: Choose who gets your last shot. They are not told.
      fr: Choisissez qui recevra votre dernier tir. Il n'en sait rien.
    cooldown: 1m
    params: [{type: unit_target}]
    order_effects:
      - {target: {keyword: quarry, source: self}, action: remove_keyword, value: quarry}
      - {target: selected_unit, action: add_keyword, value: quarry}
      # What a card tells stays in the journal.
      - {action: tell, value: {en: You take aim at $selected_unit., fr: Vous mettez $selected_unit en joue.}}

  - id: match
    name: {en: Make a match, fr: Unir}
    description:
      en: Two players leave their camps to win together. If one dies, so does the other.
      fr: Deux joueurs quittent leur camp pour gagner ensemble. Si l'un meurt, l'autre aussi.
    uses: {count: 1, per: game}
    params:
      - {type: multi_unit_target, min_count: 2, description: {en: "Who falls in love?", fr: "Qui tombe amoureux ?"}}
    order_effects:
      - {target: selected_units, action: tell, value: {en: "Cupid has made a match: $selected_units.", fr: "Cupidon a formé un couple : $selected_units."}}
      - {target: selected_units, action: bind, value: love, to: selected_units}
      - {target: selected_units, action: convert, value: lovers}
      - {target: selected_units, action: grant, value: heartbreak}
      - {target: selected_units, action: point, value: selected_units}

  - id: track
    name: {en: Track, fr: Pister}
    values: {time: 2m}
    description:
      en: For $time, the arrow above your hotbar follows a player.
      fr: Pendant $time, la flèche au-dessus de votre barre d'objets suit un joueur.
    cooldown: 10m
    params: [{type: unit_target}]
    order_effects:
      - {action: point, value: selected_unit, duration: $time}

  - id: infect
    name: {en: Infect, fr: Infecter}
    values: {distance: 10}
    description:
      en: At night, make a player a werewolf. They keep their role, and join the pack unless they are in love. It fails beyond $distance blocks.
      fr: La nuit, faites d'un joueur un loup-garou. Il garde son rôle, et rejoint la meute sauf s'il est amoureux. Échoue à plus de $distance blocs.
    uses: {count: 1, per: game}
    confirm: true
    when: {time: night, refusal: {en: Your bite only infects at night., fr: Votre morsure n'infecte que la nuit.}}
    params: [{type: unit_target, filter: enemy, within: $distance}]
    order_effects:
      - {target: selected_unit, action: add_keyword, value: lycanthropy}
      - {target: selected_unit, only: {not_camp: lovers}, action: convert, value: wolves}

countermeasure_cards:
  - id: second_life
    name: {en: Elixir, fr: Élixir}
    hidden: true
    uses: {count: 1, per: game}
    trigger_conditions: [{type: unit_destroyed, filter: self, timing: before_combat}]
    counter_effects:
      - {action: resurrect}
      - {action: tell, value: {en: The elixir of a witch has saved you., fr: L'élixir d'une sorcière vous sauve.}}

  - id: last_shot
    name: {en: Last shot, fr: Dernier tir}
    description:
      en: When you die, so does the player at whom you took aim.
      fr: Quand vous mourez, le joueur que vous avez mis en joue meurt aussi.
    trigger_conditions: [{type: unit_destroyed, filter: self}]
    counter_effects:
      - target: {keyword: quarry, source: self}
        to: everyone
        action: tell
        value: {en: $self fires a last shot at $target., fr: $self tire une dernière fois sur $target.}
      - {target: previous, action: destroy}

  - id: heartbreak
    name: {en: Heartbreak, fr: Chagrin}
    description: {en: "If your love dies, so do you.", fr: "Si votre amour meurt, vous aussi."}
    trigger_conditions: [{type: unit_destroyed, bound: love}]
    counter_effects:
      - {to: everyone, action: tell, value: {en: $self cannot live without $defending_unit., fr: $self ne peut pas vivre sans $defending_unit.}}
      - {action: destroy}
