package director

import "chessuhc/director/cards"

// What cards may do. Each bound is far above what a game without a loop needs.
const (
	baseWork    = 500 // in one step: cards fired, effects, acts and intents together
	workPerSeat = 100
	maxDelayed  = 2000
	maxPerSeat  = 512 // of each kind of mark, and of each list in a capture
)

// limits keeps cards from swelling the state, and owns State.Warned.
type limits struct {
	*table
	warned *bool
	agenda *agenda
}

// warn tells the host that cards were cut short, once in a game.
func (l *limits) warn(text Text) {
	if !*l.warned {
		*l.warned = true
		l.out.tellHost(text)
	}
}

// exceeded says whether this step, in which cards have done so much work, must do no more.
func (l *limits) exceeded(work int) bool {
	return work+len(l.out.intents)-len(l.out.heard) > baseWork+workPerSeat*len(l.state.Seats) || l.agenda.size() > 2*maxDelayed
}

// trim cuts each list that cards add to down to its bound, keeping the oldest entries.
func (l *limits) trim() {
	over := l.agenda.size() > maxDelayed
	if over {
		l.agenda.cancel(act.chained)
		l.agenda.cancel(beyond[act](maxDelayed))
	}
	for seat := range l.seats {
		if len(seat.Marks) > maxPerSeat {
			// Counted by kind, so that a flood of buffs leaves room for a keyword.
			type kind struct {
				action  cards.Action
				keyword bool
			}
			kept := map[kind]int{}
			over = extract(&seat.Marks, func(m mark) bool {
				k := kind{m.Kind, m.Keyword != ""}
				kept[k]++
				return kept[k] > maxPerSeat
			}) != nil || over
		}
		if c := seat.Capture; c != nil && max(len(c.Gains), len(c.Delayed)) > maxPerSeat {
			short := *c
			short.Gains, short.Delayed = copyOf(c.Gains[:min(len(c.Gains), maxPerSeat)]), copyOf(c.Delayed[:min(len(c.Delayed), maxPerSeat)])
			seat.Capture, over = &short, true
		}
	}
	if over {
		l.warn(msg("host.too_much"))
	}
}

// beyond returns a test that fails n times, and then passes.
func beyond[T any](n int) func(T) bool {
	return func(T) bool { n--; return n < 0 }
}
