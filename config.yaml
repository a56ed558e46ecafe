# Settings for Chess UHC.
#
# Save this file and it is read within a second. During a game, a change that could
# not be undone waits ten seconds, or for the next game, and you are told which.
# If there is a mistake, nothing changes and you are told the line to fix.
# 'chessuhc check' tests the file without a server.
#
# Every value here is the default, and any line may be deleted.
# Write times with their unit: 30s, 20m, 1h20. Indent with spaces, not tabs.

language: en  # en or fr; each player can choose their own with /trigger chess.lang

# Who may open the admin panel (/trigger chess.admin) besides the server's ops.
# For example: [Steve, Alex]
admins: []

# How many players get each role. The admin panel, 'chessuhc add' and
# 'chessuhc suggest' fill this in for you. The roles:
#   white_ or black_ followed by king, queen, rook, bishop, knight or pawn
#   jack_of_clubs, knight_of_spades, king_of_diamonds, queen_of_hearts, ace, joker
#   game_master
# French names work too, such as roi_blanc and dame_de_coeur.
# For example: {white_king: 1, black_king: 1, joker: 1}
composition: {}

game:
  episode: 20m               # each new episode recharges the powers
  reveal_every: 5m           # a random player's role and square are announced; 0 for never
  scouting_from: 40m         # from then on, a player can ask for another's square
  landing_immunity: 30s      # nothing hurts for this long after the deal
  pvp_delay: 0s              # players cannot hurt each other before this time
  fall_grace: 5s             # no fall damage for this long after a power moves a player
  public_composition: false  # true tells everyone which roles are in the game
  kick_captured: false       # true disconnects the captured, who otherwise spectate
  power_item: true           # everyone carries the same item, and right-clicks it to use their power
  show_effects: true         # players see their strength, speed, resistance and time left on powers
  modern_combat: false       # false is 1.8 style: no attack cooldown, no sweep
  always_day: false          # true keeps it day for the whole game

  # Minecraft's own death message names the killer and gives away the Ace's
  # first death. true hides that message, from the chat and from the log alike.
  secret_killers: false

  # The highest level allowed of each enchantment. The Bishop's book is exempt.
  # For example: {sharpness: 3, protection: 3, fire_aspect: 0}
  enchantment_caps: {}

board:
  square: 100     # the side of one of the 8 x 8 squares, in blocks; a change waits for the next game
  center: [0, 0]  # x and z; `chessuhc rematch --fresh` moves it to new ground

border:
  shrink_from: 0s   # when the border starts to close in; 0 for never
  shrink_over: 20m  # how long that takes
  shrink_to: 100    # its final width, in blocks

duel:
  limit: 10m    # after this, both duellists return at no cost
  absence: 30s  # being offline this long counts as fleeing

# A player who stays offline too long is captured.
absence:
  limit: 5m           # in all, per game
  in_combat: 1m       # for one who leaves just after being hit
  combat_window: 15s  # how recent that hit must be

# What every player starts with. Armour is put on.
kit:
  - {item: diamond_sword, enchantments: {sharpness: 3}}
  - {item: bow}
  - {item: golden_apple, count: 12}
  - {item: cooked_beef, count: 64}
  - {item: cobblestone, count: 192}
  - {item: arrow, count: 32}
  - {item: enchanting_table}
  - {item: anvil}
  - {item: lapis_lazuli, count: 64}
  - {item: book, count: 32}
  - {item: iron_helmet, enchantments: {protection: 3}}
  - {item: diamond_chestplate, enchantments: {protection: 2}}
  - {item: iron_leggings, enchantments: {protection: 3}}
  - {item: diamond_boots, enchantments: {protection: 2}}
kit_levels: 10000  # experience levels

world:
  pregenerate: true    # generate the board's chunks while players wait in the lobby
  paint: false         # true shows the squares by giving them these two biomes, for good
  light_biome: plains
  dark_biome: swamp

# Buildings with loot chests, placed at the deal. /trigger chess.structures edits
# them in game, and 'chessuhc check --print' lists them with their loot.
# To add your own, drop a structure block's .nbt file into the structures folder
# beside this file. Give only what you want to change, for example:
#
# structures:
#   rook_tower:
#     enabled: true
#     count: 2                 # 0 to 16
#     announce: true           # tell everyone its square
#     draws: {min: 3, max: 5}  # stacks per chest
#     loot:
#       - {item: golden_apple, min: 1, max: 2, weight: 10}
#       - {item: arrow, min: 8, max: 16, weight: 30}
structures: {}

# The table that 'chessuhc season' and the dashboard work out from the finished games.
season:
  points:
    game: 1      # for playing
    win: 5       # captured or not
    capture: 2   # each
    survival: 1  # for being alive at the end
  from: ""              # the first day, such as 2026-09-01
  to: ""                # the last day
  exclude: []           # games that do not count, by id, such as [2026-09-04-203000-1]
  count_stopped: false  # true counts a stopped game, as one that nobody won

overlay:
  delay: 5m  # how far behind the stream overlay with secrets runs; the players are told

# Each game's result can be posted to a Discord channel. Whoever has the address can post there.
discord:
  webhook: ""  # the channel's webhook URL; or set CHESSUHC_DISCORD_WEBHOOK, which keeps it out of this file
  feed: false  # true also posts what is announced to every player, as it happens

# What follows is found by itself when this folder is inside the server's.
# Relative paths count from this file's folder.
server:
  dir: auto        # the folder that holds server.properties; none for a rented server
  world: auto      # the folder that holds level.dat; only needed with the server flags --universe or --world
  log: auto        # auto is logs/latest.log in that folder; none does without
  minecraft: auto  # such as 1.21.8; only needed when the version cannot be detected

# Read from server.properties unless set here.
rcon:
  address: ""        # such as play.example.org:25575
  password: ""       # or set CHESSUHC_RCON_PASSWORD, which keeps it out of this file
  password_file: ""  # a file that holds the password and nothing else

web:
  listen: 127.0.0.1:26464  # the dashboard's address; port 0 picks a free one; a change needs a restart
