# yaml-language-server: $schema=../../schema/cards.schema.json
#
# House rules: changes to the built-in cards. Each entry repeats an id with only
# the keys that differ, and the descriptions follow the new numbers.

unit_cards:
  - id: queen
    values: {strength: 20}

order_cards:
  - id: protect
    values: {time: 2m}
    uses: {count: 2}

deck_rules:
  leave_out: [game_master]
