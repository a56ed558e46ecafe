package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"chessuhc/director"
)

// groundLevel is the height of the scenario's world, which is flat.
const groundLevel = 64

// world is the game, and what the server would know of its players.
type world struct {
	file    *file
	rules   director.Rules  // in force
	saved   *director.Rules // of the last reload, while some of them wait
	savedAt director.Ticks  // on State.Played
	state   director.State
	players []*player
	history bool // print the Moments too
	sounds  bool // print the Sounds and countdowns too

	output  []string
	refusal string // the first of this block
}

type player struct {
	id     director.UUID
	name   string
	online bool
	at     director.Spot
	due    *director.Place // a move that waits for them
	menus  []director.Menu // with one for each message that had buttons
}

func newWorld(f *file) *world {
	w := &world{file: f, rules: *f.rules[configSection]}
	w.rules.Composition = maps.Clone(w.rules.Composition)
	if w.rules.Composition == nil {
		w.rules.Composition = map[string]int{}
	}
	return w
}

func (w *world) named(name string) (*player, error) {
	i := slices.IndexFunc(w.players, func(p *player) bool { return p.name == name })
	if i < 0 {
		return nil, fmt.Errorf("no player is named %q; name them in start or join first, in the same letter case", name)
	}
	return w.players[i], nil
}

func (w *world) connected(name string) (*player, error) {
	p, err := w.named(name)
	if err == nil && !p.online {
		return nil, fmt.Errorf("%s is offline; join first", name)
	}
	return p, err
}

// player returns someone whom the director speaks of, and so has joined.
func (w *world) player(id director.UUID) *player {
	return w.players[slices.IndexFunc(w.players, func(p *player) bool { return p.id == id })]
}

// step plays an event, and all that the server would report of its intents.
func (w *world) step(ev director.Event) {
	w.stepOnly(ev)
	w.arrive()
}

func (w *world) stepOnly(ev director.Event) {
	var intents []director.Intent
	w.state, intents = director.Step(&w.rules, w.state, ev)
	w.adopt()
	var kicked []*player
	for _, intent := range intents {
		w.print(intent)
		switch intent := intent.(type) {
		case director.Move:
			w.player(intent.Player).due = &intent.To
		case director.Show:
			p := w.player(intent.To)
			p.menus = append(p.menus, intent.Menu)
		case director.Tell:
			if intent.Buttons != nil {
				p := w.player(intent.To.Player)
				p.menus = append(p.menus, director.Menu{Buttons: intent.Buttons, Stamp: intent.Stamp})
			}
		case director.Kick:
			kicked = append(kicked, w.player(intent.Player))
		}
	}
	for _, p := range kicked {
		p.online = false
		w.stepOnly(director.Left{Player: p.id})
	}
}

// arrive moves those who are online and have somewhere to go.
func (w *world) arrive() {
	var seen []director.Sighting
	for _, p := range w.players {
		if p.online && p.due != nil {
			p.at, p.due = ground(*p.due), nil
			seen = append(seen, director.Sighting{Player: p.id, At: p.at})
		}
	}
	// Cards may answer with more moves, which wait for the next step.
	if seen != nil {
		w.stepOnly(director.Advance{Seen: seen})
	}
}

// ground returns the spot that a place comes to. All ground is safe here.
func ground(to director.Place) director.Spot {
	if len(to.Areas) == 0 {
		return to.Spot
	}
	seed := to.Seed
	draw := func(n int) int {
		drawn := seed % uint64(n)
		seed /= uint64(n)
		return int(drawn)
	}
	a := to.Areas[draw(len(to.Areas))]
	x := a.MinX + draw(a.MaxX-a.MinX)
	z := a.MinZ + draw(a.MaxZ-a.MinZ)
	return director.Spot{X: float64(x), Y: groundLevel, Z: float64(z)}
}

// sighting reads where a script puts a player: a square, coordinates or another dimension.
func (w *world) sighting(p *player, where string) (director.Sighting, error) {
	s := director.Sighting{Player: p.id}
	if q, ok := director.ParseSquare(where); ok {
		size := w.state.Square
		if size == 0 {
			size = w.rules.Square
		}
		a := q.Area(size)
		s.At = director.Spot{X: float64(a.MinX+a.MaxX) / 2, Y: groundLevel, Z: float64(a.MinZ+a.MaxZ) / 2}
		return s, nil
	}
	if s.Elsewhere = where == "nether"; s.Elsewhere {
		return s, nil
	}
	const farLands = 3e7
	var n []float64
	parts := strings.Split(where, ",")
	for _, part := range parts {
		if v, err := strconv.ParseFloat(part, 64); err == nil && -farLands <= v && v <= farLands {
			n = append(n, v)
		}
	}
	switch {
	case len(parts) == 2 && len(n) == 2:
		s.At = director.Spot{X: n[0], Y: groundLevel, Z: n[1]}
	case len(parts) == 3 && len(n) == 3:
		s.At = director.Spot{X: n[0], Y: n[1], Z: n[2]}
	default:
		return s, fmt.Errorf("%q is no place; write a square (e4), X,Z (-340,101), X,Y,Z or nether", where)
	}
	return s, nil
}
