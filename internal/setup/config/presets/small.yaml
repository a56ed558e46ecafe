# Eight players, on a board to match.
composition:
  white_king: 1
  white_queen: 1
  white_rook: 1
  black_king: 1
  black_queen: 1
  black_rook: 1
  jack_of_clubs: 1
  ace: 1
game: {episode: 12m, reveal_every: 3m, scouting_from: 24m}
board: {square: 50}
border: {shrink_from: 36m, shrink_over: 12m, shrink_to: 60}
duel: {limit: 5m}
absence: {limit: 5m}
