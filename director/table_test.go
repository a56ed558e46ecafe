package director_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"

	. "chessuhc/director" //nolint:revive // the tests read like the package itself
	"chessuhc/director/cards"
	"chessuhc/internal/setup/config"
)

// The random games are few, and the same on every run. For more, pass
// -rapid.checks=400, as CI does. For others, pass -rapid.seed=0.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "25")); err != nil {
		panic(err)
	}
	debug.SetGCPercent(400)
	m.Run()
}

// failer is what testing and rapid have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func rulesOf(t failer, settings string, files ...cards.File) *Rules {
	t.Helper()
	c, err := config.Parse("config.yaml", []byte(settings), files)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return c.Rules
}

// cardSets returns the rules with the built-in cards, with each example's, and
// with all those of the scenarios on the card format at once.
func cardSets(t *testing.T, settings string) map[string]*Rules {
	sets := map[string]*Rules{"built-in": rulesOf(t, settings)}
	examples, _ := filepath.Glob("../examples/*/cards.yaml")
	if len(examples) == 0 {
		t.Fatal("no example has cards")
	}
	for _, path := range examples {
		data, _ := os.ReadFile(path)
		sets[filepath.Base(filepath.Dir(path))] = rulesOf(t, settings, cards.File{Name: path, Data: data})
	}
	var files []cards.File
	scenarios, _ := filepath.Glob("testdata/cards_*.txtar")
	for _, path := range scenarios {
		archive, _ := txtar.ParseFile(path)
		for _, f := range archive.Files {
			if strings.HasPrefix(f.Name, "cards/") {
				files = append(files, cards.File{Name: f.Name, Data: f.Data})
			}
		}
	}
	sets["scenarios"] = rulesOf(t, settings, files...)
	return sets
}

func uuid(i int) UUID   { return UUID(fmt.Sprintf("00000000-0000-0000-0000-%012d", i)) }
func name(i int) string { return fmt.Sprintf("P%03d", i) }

// setUp returns rules whose composition is roles, and the events that deal
// them in that order: player i gets seat FirstSeat+i.
func setUp(base *Rules, roles []string, seed uint64) (*Rules, []Event) {
	r := *base
	r.Composition = map[string]int{}
	events := []Event{Start{}}
	for i, role := range roles {
		r.Composition[role]++
		events = append(events, Joined{Player: uuid(i), Name: name(i)}, Assign{Player: name(i), Role: role})
	}
	return &r, append(events, Deal{Seed: seed})
}

// dealt returns a game in which player i has roles[i] and stands at spot(i).
func dealt(t failer, base *Rules, roles []string, spot func(i int) Spot) (*Rules, State) {
	t.Helper()
	r, events := setUp(base, roles, 1)
	var seen []Sighting
	for i := range roles {
		seen = append(seen, Sighting{Player: uuid(i), At: spot(i)})
	}
	s := after(r, State{}, append(events, Advance{Ticks: r.LandingImmunity, Seen: seen})...)
	if s.Phase != Playing {
		t.Fatalf("the game is %v", s.Phase)
	}
	return r, s
}

func after(r *Rules, s State, events ...Event) State {
	for _, ev := range events {
		s, _ = Step(r, s, ev)
	}
	return s
}

func inARow(i int) Spot { return Spot{X: float64(30 * i), Y: 64} }

// drawRoles draws a composition of two camps at least. With the werewolf cards, it has no chess in it.
func drawRoles(t *rapid.T, r *Rules, least, most int) []string {
	var ids []string
	rivals, werewolf := []string{"white_queen", "black_pawn"}, r.Cards.Nation("wolves") != nil
	if werewolf {
		rivals = []string{"villager", "werewolf"}
	}
	for _, role := range r.Cards.Roles() {
		if !werewolf || cards.Builtin().Unit(role.Unit.ID) == nil {
			ids = append(ids, role.ID)
		}
	}
	// SampledFrom favours the first few, and new cards come last.
	ids = rapid.Permutation(ids).Draw(t, "order")
	return append(rapid.SliceOfN(rapid.SampledFrom(ids), least-2, most-2).Draw(t, "roles"), rivals...)
}

// drawSpot keeps to a few squares and short distances, so that players meet.
func drawSpot(t *rapid.T) Spot {
	along := rapid.SampledFrom([]float64{0, 4, -8, 30, 150, -250, 390, -450})
	return Spot{X: along.Draw(t, "x"), Y: 64, Z: along.Draw(t, "z")}
}

func drawSky(t *rapid.T) Sky { return rapid.SampledFrom([]Sky{"", Night, Day}).Draw(t, "sky") }
