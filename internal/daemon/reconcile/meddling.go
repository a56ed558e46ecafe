package reconcile

import (
	"slices"

	"chessuhc/director"
)

// meddling counts the rounds in which something outside the game had changed a thing that the
// game set, by the last part of its message's id. It is mended each time, and the host is told once.
type meddling map[string]int

const keepsHappening = 2

// meddled notes that a thing was found changed in this round.
func (r *Round) meddled(what string) {
	if !slices.Contains(r.meddledWith, what) {
		r.meddledWith = append(r.meddledWith, what)
	}
}

func (m meddling) count(r *Round) {
	for _, what := range r.meddledWith {
		if m[what]++; m[what] == keepsHappening {
			r.Warn(director.Say("daemon.meddling.told", director.With("What", director.Say("daemon.meddling."+what))))
		}
	}
}
