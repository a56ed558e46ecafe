package season

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"sync"
	"time"

	"chessuhc/director"
	"chessuhc/internal/history"
)

// Game is the little that a season needs of a finished game.
type Game struct {
	ID      string    `json:"id"`
	Started time.Time `json:"started,omitzero"`
	Length  int       `json:"length"`
	Players int       `json:"players"`         // seats
	Winner  string    `json:"winner"`          // a camp id, "draw", or empty when stopped
	Err     error     `json:"-"`               // why its file cannot be read
	Error   string    `json:"error,omitempty"` // the same

	original     string // the id inside the file, which differs from ID in a renamed copy
	people       []person
	seats        []seat
	camps, units []history.Named
}

// person is how a game went for someone who held a seat in it.
type person struct {
	uuid, name string
	captures   int
	survived   float64
	won, alive bool
}

// seat is how a game went for a role as it was dealt, whoever held it and whatever it became.
type seat struct {
	camp, role string
	lastCamp   string
	won, alive bool
}

// Digest keeps what a season needs of g.
func Digest(g *history.Game) Game {
	game := Game{ID: g.ID, Started: g.Started, Length: g.Length, Players: len(g.Seats), Winner: g.Winner, original: g.ID, camps: g.Camps}
	game.units = slices.Clone(slices.DeleteFunc(slices.Clone(g.Cards), func(card history.Named) bool { return card.Kind != "unit" }))
	holders := map[int]*history.Result{} // at the end
	for _, r := range g.Results() {
		game.people = append(game.people, person{r.UUID, r.Name, r.Captures, r.Survived, r.Won, r.Alive()})
		if r.Replaced == nil {
			holders[r.Seat] = r
		}
	}
	for _, s := range g.Seats {
		if deal, r := g.Deal(s), holders[s.Seat]; r != nil {
			game.seats = append(game.seats, seat{deal.Camp, deal.Role, s.Camp, r.Won, r.Alive()})
		}
	}
	return game
}

func (g *Game) same(o Game) bool { return g.original == o.original && g.Started.Equal(o.Started) }
func (g *Game) stopped() bool    { return g.Winner == "" }
func (g *Game) drawn() bool      { return g.Winner == director.Draw }

// Shelf is the finished games of a config's folder. It reads a file again only
// when it has changed, so it may be asked every second, from any goroutine.
type Shelf struct {
	Dir string

	mu    sync.Mutex
	known map[string]shelved
}

type shelved struct {
	Game
	modified time.Time
	size     int64
}

// Games returns them newest first. One whose file cannot be read has only its ID and the error.
func (s *Shelf) Games() ([]Game, error) {
	ids, misnamed, err := history.List(s.Dir)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	games, known := make([]Game, 0, len(ids)), make(map[string]shelved, len(ids))
	for i, game := range s.readAll(ids) {
		if !errors.Is(game.Err, fs.ErrNotExist) { // or it was reopened since it was listed
			games, known[ids[i]] = append(games, game.Game), game
		}
	}
	s.known = known
	for _, name := range misnamed { // a renamed game must not vanish without a word
		games = append(games, unreadable(name, ErrMisnamed))
	}
	return games, nil
}

// ErrMisnamed is the Err of a file whose name cannot be an id.
var ErrMisnamed = errors.New("rename it, with only unaccented letters, digits, dashes and underscores before .json")

// readAll shares the files among the cores.
func (s *Shelf) readAll(ids []string) []shelved {
	games, cores := make([]shelved, len(ids)), runtime.GOMAXPROCS(0)
	var readers sync.WaitGroup
	for first := range cores {
		readers.Go(func() {
			for i := first; i < len(ids); i += cores {
				games[i] = s.read(ids[i])
			}
		})
	}
	readers.Wait()
	return games
}

func (s *Shelf) read(id string) shelved {
	path := history.Path(s.Dir, id)
	info, err := os.Stat(path)
	if err != nil {
		return shelved{Game: unreadable(id, err)}
	}
	if was, ok := s.known[id]; ok && was.modified.Equal(info.ModTime()) && was.size == info.Size() {
		return was
	}
	g, err := history.LoadWithoutFrames(path)
	if _, unopened := errors.AsType[*fs.PathError](err); unopened {
		return shelved{Game: unreadable(id, err)} // tried again next time: a file's permissions change without its date
	}
	if err != nil {
		return shelved{unreadable(id, err), info.ModTime(), info.Size()}
	}
	game := Digest(g)
	game.ID = id
	return shelved{game, info.ModTime(), info.Size()}
}

func unreadable(id string, err error) Game { return Game{ID: id, Err: err, Error: err.Error()} }
