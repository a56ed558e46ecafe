package session

import (
	"slices"
	"testing"

	"chessuhc/internal/minecraft/protocol"
)

type marks = []protocol.Mark

func at(run, n int) protocol.Mark { return protocol.Mark{Run: run, N: n} }

func TestTheOutboxFollowsWhatTheServerHasRun(t *testing.T) {
	for name, c := range map[string]struct {
		stored  marks
		applied protocol.Mark
		want    marks // after one more batch is added
	}{
		"a new daemon opens a new run":             {nil, at(3, 70), marks{at(4, 1)}},
		"batches that have run are dropped":        {marks{at(3, 70), at(3, 71), at(3, 72)}, at(3, 71), marks{at(3, 72), at(3, 73)}},
		"all have run":                             {marks{at(3, 70)}, at(3, 70), marks{at(4, 1)}},
		"a run that the server has yet to see":     {marks{at(4, 1), at(4, 2)}, at(3, 70), marks{at(4, 1), at(4, 2), at(4, 3)}},
		"a server that went back gets them afresh": {marks{at(3, 71), at(3, 72)}, at(3, 12), marks{at(4, 1), at(4, 2), at(4, 3)}},
		"it went back past the start of the run":   {marks{at(3, 5)}, at(2, 9), marks{at(4, 1), at(4, 2)}},
		"a later run has closed this one":          {marks{at(3, 71)}, at(4, 2), marks{at(5, 1)}},
	} {
		o := outbox{stored: new(Stored)}
		for _, mark := range c.stored {
			o.stored.Outbox = append(o.stored.Outbox, protocol.Batch{Mark: mark})
		}
		o.align(c.applied)
		o.add([]protocol.Command{{Text: "say"}})
		var got marks
		for _, b := range o.stored.Outbox {
			got = append(got, b.Mark)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestARunGoesOnFromTurnToTurn(t *testing.T) {
	o := outbox{stored: new(Stored)}
	applied := at(3, 70)
	for _, want := range (marks{at(4, 1), at(4, 2)}) {
		o.align(applied)
		o.align(applied) // a turn with nothing to send
		o.add([]protocol.Command{{Text: "say"}})
		o.confirm()
		if applied = o.stored.Bookmark.Confirmed; applied != want || o.stored.Bookmark.Run != 4 {
			t.Errorf("confirmed %v in run %d, want %v", applied, o.stored.Bookmark.Run, want)
		}
	}
}
