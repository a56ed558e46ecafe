# About 40 minutes, with whatever roles are set.
game: {episode: 8m, reveal_every: 2m, scouting_from: 16m}
board: {square: 60}
border: {shrink_from: 24m, shrink_over: 12m, shrink_to: 60}
duel: {limit: 4m}
absence: {limit: 3m}
