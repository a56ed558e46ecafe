package daemon

import (
	"errors"
	"fmt"
	"testing"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/recorder"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/history"
)

// telling plays events to the director, and its steps to a chronicle.
type telling struct {
	*chronicle
	t     *testing.T
	rules *director.Rules
	game  director.State
}

func tell(t *testing.T) *telling {
	g := &telling{t: t, chronicle: &chronicle{dir: t.TempDir(), evening: new(store.Evening), recorder: recorder.Resume(recorder.Header{}), narrator: history.Narrator{}}}
	g.rules = &director.Rules{Cards: cards.Builtin(), Square: 100, Composition: map[string]int{"white_rook": 1, "black_rook": 1}}
	g.play(director.Joined{Player: "a", Name: "Ann"}, director.Joined{Player: "b", Name: "Ben"}, director.Start{})
	g.deal()
	return g
}

func (g *telling) deal() {
	g.play(director.Assign{Player: "Ann", Role: "white_rook"}, director.Deal{})
}

func (g *telling) play(events ...director.Event) {
	for _, ev := range events {
		step := recorder.Step{Was: g.game}
		step.Now, step.Intents = director.Step(g.rules, g.game, ev)
		g.game = step.Now
		if err := g.note(step, func() recorder.Setting { return recorder.Setting{Dir: g.dir, Cards: g.rules.Cards} }); err != nil {
			g.t.Fatal(err)
		}
	}
}

func (g *telling) filed() *history.Game {
	game, err := history.Find(g.dir, g.games[0])
	if err != nil {
		g.t.Fatal(err)
	}
	return game
}

func TestTheFileHasTheTrueResult(t *testing.T) {
	ben, ann, tick := director.Died{Victim: "b", Killer: "a"}, director.Died{Victim: "a", Killer: "b"}, director.Advance{Ticks: 1}
	for name, c := range map[string]struct {
		events []director.Event
		winner string
	}{
		"a victory":                         {[]director.Event{ben, tick}, "white"},
		"a rematch in the last kill's poll": {[]director.Event{ben, director.Rematch{}}, "white"},
		"a stop":                            {[]director.Event{tick, director.Stop{}}, ""},
		"a draw":                            {[]director.Event{ben, ann, tick}, director.Draw},
		"a draw that a revive decides":      {[]director.Event{ben, ann, tick, director.Revive{Player: "Ben"}}, "black"},
	} {
		g := tell(t)
		g.play(c.events...)
		if got := g.filed().Winner; got != c.winner || len(g.games) != 1 {
			t.Errorf("%s: the winner is %q, want %q; filed %v", name, got, c.winner, g.games)
		}
	}
}

func TestAReopenedGameHasNoFile(t *testing.T) {
	g := tell(t)
	g.play(director.Eliminate{Player: "Ben"}, director.Revive{Player: "Ben"})
	if _, err := history.Latest(g.dir); !errors.Is(err, history.ErrNoGame) || len(g.games) > 0 {
		t.Errorf("got %v, and the list holds %v", err, g.games)
	}
}

func TestACauseOfDeathStaysInItsGame(t *testing.T) {
	g := tell(t)
	g.recorder.Blame("Ben", "Ben drowned")
	g.play(director.Rematch{})
	g.deal()
	g.play(director.Eliminate{Player: "Ben"})
	for _, m := range g.filed().Moments {
		if m.Cause != "" {
			t.Errorf("the next game has %+v", m)
		}
	}
}

func TestTheFileKnowsEveryoneByUUID(t *testing.T) {
	g := tell(t)
	g.play(director.Joined{Player: "c", Name: "Cat"}, director.Substitute{Player: "Ann", With: "Cat"}, director.Eliminate{Player: "Ben"})
	var got string
	for _, r := range g.filed().Results() {
		got += fmt.Sprintf("%s=%s won:%t ", r.Name, r.UUID, r.Won)
	}
	if want := "Ann=a won:false Ben=b won:false Cat=c won:true "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryCommandIsCarriedOut(t *testing.T) {
	for _, spec := range api.Specs {
		if (spec.Event == nil) == (edits[spec.Name] == nil) {
			t.Errorf("%s needs either an Event or a function in edits", spec.Name)
		}
	}
}
