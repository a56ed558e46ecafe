package scenario

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"chessuhc/director"
	"chessuhc/internal/files/yamlfile"
	"chessuhc/internal/lang"
)

// start opens the lobby. Given seats, it goes on through the deal and prints only what that does.
func (w *world) start(args []string) error {
	if len(args) == 0 {
		w.step(director.Start{})
		return nil
	}
	seed, args, err := takeSeed(args)
	if err != nil {
		return err
	}
	printed := len(w.output)
	places, err := w.seat(args)
	if err != nil {
		return err
	}
	if w.state.Phase != director.Lobby {
		w.step(director.Start{})
	}
	w.output = w.output[:printed]
	w.stepOnly(director.Deal{Seed: seed})
	for _, place := range places {
		p, s, err := w.placement(place)
		if err != nil {
			return err
		}
		if s.Elsewhere {
			return errors.New("a player cannot land in the nether; use place after start")
		}
		p.due = &director.Place{Spot: s.At}
	}
	w.arrive()
	return nil
}

// seat makes NAME=ROLE[@PLACE]... the players and the composition, and returns each NAME@PLACE.
func (w *world) seat(seats []string) (places []string, err error) {
	w.rules.Composition = map[string]int{}
	for _, seat := range seats {
		name, rest, ok := strings.Cut(seat, "=")
		if !ok || name == "" {
			return nil, fmt.Errorf("%q is no seat; write NAME=ROLE or NAME=ROLE@PLACE", seat)
		}
		id, place, placed := strings.Cut(rest, "@")
		role, err := w.rules.Cards.FindRole(id)
		if err != nil {
			return nil, err
		}
		if placed {
			places = append(places, name+"@"+place)
		}
		w.rules.Composition[role.ID]++
		w.connect(name)
		w.step(director.Assign{Player: name, Role: role.ID})
	}
	return places, nil
}

// takeSeed reads a leading seed=N. Without one the seed is 1.
func takeSeed(args []string) (seed uint64, rest []string, err error) {
	if len(args) == 0 || !strings.HasPrefix(args[0], "seed=") {
		return 1, args, nil
	}
	if seed, err = strconv.ParseUint(strings.TrimPrefix(args[0], "seed="), 10, 64); err != nil {
		return 0, nil, fmt.Errorf("%q is no seed; write a whole number, as in seed=7", args[0])
	}
	return seed, args[1:], nil
}

func (w *world) rolegive(args []string) error {
	seed, rest, err := takeSeed(args)
	if err != nil {
		return err
	}
	if len(rest) > 0 {
		return fmt.Errorf("%q is no seed; write seed=7", rest[0])
	}
	w.step(director.Deal{Seed: seed})
	return nil
}

func (w *world) add(args []string) error {
	role, err := w.rules.Cards.FindRole(args[0])
	if err != nil {
		return err
	}
	n, err := strconv.ParseUint(args[1], 10, 16)
	if err != nil {
		return fmt.Errorf("%q is no count; write a whole number, or 0 to remove the role", args[1])
	}
	if w.rules.Composition[role.ID] = int(n); n == 0 {
		delete(w.rules.Composition, role.ID)
	}
	return nil
}

// structures announces structures, as the daemon does after the deal.
func (w *world) structures(args []string) error {
	var ev director.Landmarks
	for _, arg := range args {
		name, square, _ := strings.Cut(arg, "@")
		q, ok := director.ParseSquare(square)
		if !ok || name == "" {
			return fmt.Errorf("%q is no structure; write NAME@SQUARE, as in Chapel@d8", arg)
		}
		ev.List = append(ev.List, director.Landmark{Name: map[string]string{lang.English: name}, Square: q})
	}
	w.step(ev)
	return nil
}

func (w *world) timer(args []string) error {
	seconds, err := strconv.Atoi(args[0])
	if err != nil {
		return fmt.Errorf("%q is no number of seconds; 40 minutes is 2400", args[0])
	}
	w.step(director.SetClock{Seconds: seconds})
	return nil
}

// reload stands for a host who saves another config section. The composition stays.
func (w *world) reload(args []string) error {
	rules, ok := w.file.rules[args[0]]
	if !ok {
		return fmt.Errorf("there is no section %q; add one named like config-later.yaml", args[0])
	}
	w.saved, w.savedAt = rules, w.state.Played
	for _, text := range w.adopt() {
		w.printf("host: %s", english(text))
	}
	return nil
}

// adopt brings into force as much of the last reload as may be by now, and returns what still waits.
func (w *world) adopt() []director.Text {
	if w.saved == nil {
		return nil
	}
	age := time.Duration(w.state.Played-w.savedAt) * time.Second / time.Duration(director.Second)
	rules, waiting := director.InForce(&w.rules, w.saved, w.state, age)
	rules.Composition = w.rules.Composition
	if w.rules = *rules; waiting == nil {
		w.saved = nil
	}
	return waiting
}

// tick lets time pass a second at a time, as it does while the daemon polls.
func (w *world) tick(args []string) error {
	left := director.Ticks(1)
	if len(args) > 0 {
		var err error
		if left, err = parseTicks(args[0]); err != nil {
			return err
		}
	}
	for ; left > 0; left -= director.Second {
		w.step(director.Advance{Ticks: min(left, director.Second)})
	}
	return nil
}

// outage lets time pass all at once, as it does while the daemon is down.
func (w *world) outage(args []string) error {
	ticks, err := parseTicks(args[0])
	if err == nil {
		w.step(director.Advance{Ticks: ticks})
	}
	return err
}

func parseTicks(text string) (director.Ticks, error) {
	const longest = 24 * time.Hour
	d, err := yamlfile.ParseDuration(text)
	if err != nil {
		return 0, err
	}
	if d > longest {
		return 0, fmt.Errorf("%s is too long; a command lets up to 24h pass", text)
	}
	return director.Ticks(d * time.Duration(director.Second) / time.Second), nil
}
