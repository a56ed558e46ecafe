# The camps, what every role has in common, and what makes a good composition.

kredits: 3

nations:
  - {id: white, name: {en: White, fr: Blancs}}
  - {id: black, name: {en: Black, fr: Noirs}}
  - {id: players, name: {en: Players, fr: Joueurs}, knows_allies: true}
  - {id: solo, name: Solo, wins_alone: true}

unit_definitions:
  - {id: standard, hearts: 10}

card_templates:
  - id: unit_card
    type: unit
    orders: [flee]

order_cards:
  - id: flee
    aliases: [fuir]
    name: {en: Flee, fr: Fuir}
    description:
      en: Leave the duel, at the cost of one permanent heart.
      fr: Quittez le duel, au prix d'un cœur permanent.
    when:
      - filter: self
        keyword: dueling
        refusal: {en: You are not in a duel., fr: Vous n'êtes pas en duel.}
      - filter: self
        min_hearts: 2
        refusal: {en: You cannot flee on your last heart., fr: Vous ne pouvez pas fuir avec un seul cœur.}
    order_effects:
      - {action: add_hearts, value: -1}
      - {action: end_duel}

deck_rules:
  per_seats: 32
  copies: {1: 0, 2: 4, 3: 2, 4: 1}
  max_share: 50%
  shares: {players: 20%, solo: 3%}
  mirrored: [white, black]
  tolerance: 25%
  pairs: [rook, bishop, knight]
  small_game: 16
