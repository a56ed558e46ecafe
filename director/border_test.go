package director_test

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "chessuhc/director" //nolint:revive // the tests read like the package itself
)

const minute = 60 * Second

var twoCamps = []string{"white_king", "black_king"}

func says(intents []Intent, prefix string) bool {
	return slices.ContainsFunc(intents, func(in Intent) bool { tell, _ := in.(Tell); return strings.HasPrefix(tell.Text.ID, prefix) })
}

func TestAnOrdinaryBorderKeepsItsTimetable(t *testing.T) {
	r, s := dealt(t, rulesOf(t, "border: {shrink_from: 3m, shrink_over: 7m, shrink_to: 100}"), twoCamps, inARow)
	for s.Clock < 11*minute {
		s = after(r, s, Advance{Ticks: 13})
		want := Border{Size: 800, Target: 800}
		if elapsed := s.Clock - 3*minute; elapsed >= 7*minute {
			want = Border{Size: 100, Target: 100}
		} else if elapsed >= 0 {
			want = Border{Size: 800 - 700*float64(elapsed)/float64(7*minute), Target: 100, Left: 7*minute - elapsed}
		}
		if got := SceneryOf(r, s).Border; math.Abs(got.Size-want.Size) > 1e-9 || got.Target != want.Target || got.Left != want.Left {
			t.Fatalf("at tick %d: %+v, want %+v", s.Clock, got, want)
		}
		if at, width, ok := NextBorderMove(r, s); ok != (s.Clock < 3*minute) || ok && (at != 3*minute || width != 100) {
			t.Fatalf("at tick %d, the next move is at %d to %v: %v", s.Clock, at, width, ok)
		}
	}
}

func TestTheBorderNeverJumpsAndAlwaysWarns(t *testing.T) {
	base, start := dealt(t, rulesOf(t, ""), twoCamps, inARow)
	rapid.Check(t, func(t *rapid.T) {
		const fastest = 700.0 / float64(minute)
		r, s, warned := base, start, Ticks(math.MaxInt32)
		pick := func(times ...Ticks) Ticks { return rapid.SampledFrom(times).Draw(t, "time") }
		for range 80 {
			was, before := SceneryOf(r, s).Border, s
			at, width, coming := NextBorderMove(r, s)
			var ev Event = Advance{Ticks: pick(1, Second, 4*Second, 20*Second, 10*minute)}
			switch rapid.IntRange(0, 9).Draw(t, "kind") {
			case 7:
				r = new(*r)
				r.ShrinkFrom, r.ShrinkOver, r.ShrinkTo = pick(minute, 0, 3*minute, 90*minute), pick(minute, 20*minute), int(pick(100, 500))
				ev = Advance{}
			case 8:
				ev = SetClock{Seconds: int(pick(0, 58, 170, 24000))}
			case 9:
				ev = map[Phase]Event{Playing: Pause{}, Paused: Resume{}}[s.Phase]
			}
			var intents []Intent
			s, intents = Step(r, s, ev)
			now := SceneryOf(r, s).Border
			// A move takes a whole number of ticks, so a short one can be a little faster.
			if math.Abs(now.Size-was.Size) > 1.5*fastest*float64(s.Played-before.Played) {
				t.Fatalf("%#v took the border from %+v to %+v", ev, was, now)
			}
			if says(intents, "game.border.will_") {
				warned = s.Played
			}
			turned := before.Phase == Playing && now.Left > 0 && (now.Target != was.Target || s.Played+now.Left != before.Played+was.Left)
			// A poll may find the minute up to 5 s gone.
			if turned && (s.Played-warned < 55*Second || !coming || at > s.Clock || width != now.Target) {
				t.Fatalf("the border went from %+v to %+v, %d ticks after a warning; foreseen: %v, at %d", was, now, s.Played-warned, coming, at)
			}
		}
	})
}

func TestAStoredGameCarriesOnWithItsBorder(t *testing.T) {
	data, _ := os.ReadFile("testdata/stored_game.json")
	var s State
	if err := json.Unmarshal(data, &s); err != nil {
		t.Fatal(err)
	}
	// The fixture's clock is at 601 ticks, which these rules put half way.
	r := rulesOf(t, "")
	r.ShrinkFrom, r.ShrinkOver, r.ShrinkTo = 1, 1200, 200
	want := Border{Size: 500, Target: 200, Left: 600}
	for _, s := range []State{s, after(r, s, SetClock{Seconds: 4000})} {
		if got := SceneryOf(r, s).Border; got != want {
			t.Errorf("%+v, want %+v", got, want)
		}
		s, intents := Step(r, s, Advance{Ticks: 300})
		if got := SceneryOf(r, s).Border; got.Size != 350 || says(intents, "game.border") {
			t.Errorf("then %+v, with %+v", got, intents)
		}
	}
}

func TestTheNextEpisodeComesWhenAndWhereItIsSaidTo(t *testing.T) {
	r, s := dealt(t, rulesOf(t, ""), twoCamps, inARow)
	s = after(r, s, SetClock{Seconds: 25 * 60})
	r.Episode = 15 * minute
	at, ok := NextEpisode(r, s)
	if !ok || at != 35*minute || after(r, s, Advance{Ticks: at - s.Clock - 1}).Episode != 2 || after(r, s, Advance{Ticks: at - s.Clock}).Episode != 3 {
		t.Errorf("the next episode is at tick %d: %v", at, ok)
	}
	for minutes, want := range map[int]int{0: 1, 6: 1, 19: 1, 20: 2, 34: 2, 35: 3, 400: 27} {
		set := after(r, s, SetClock{Seconds: 60 * minutes})
		if got := EpisodeAt(r, s, 60*minutes); got != want || set.Episode != want || set.Reached != want {
			t.Errorf("minute %d is said to be in episode %d and is in %d, want %d", minutes, got, set.Episode, want)
		}
	}
	if again, _ := NextEpisode(r, after(r, s, SetClock{Seconds: 24000}, SetClock{Seconds: 25 * 60})); again != at {
		t.Errorf("after a jump and its undoing, the next episode is at tick %d", again)
	}
	if _, ok := NextEpisode(r, after(r, s, Stop{})); ok {
		t.Error("an episode is coming with no game")
	}
}
