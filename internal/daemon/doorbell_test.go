package daemon

import (
	"testing"

	"chessuhc/logwatch"
)

func TestLogLinesAreHandledOldestFirst(t *testing.T) {
	lines := make(chan logwatch.Event, 2)
	lines <- logwatch.Event{Player: "second"}
	lines <- logwatch.Event{Player: "third"}
	got := waiting(lines, logwatch.Event{Player: "first"})
	if len(got) != 3 || got[0].Player != "first" || got[2].Player != "third" {
		t.Errorf("got %v", got)
	}
}
