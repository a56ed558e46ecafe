package director

import "math"

const (
	borderWarning = 60 * Second
	// borderLag is how late a poll may come and still keep the border to its timetable.
	// After a longer gap the timetable slips instead, since catching up would be a jump.
	borderLag = 5 * Second
)

// leg is one move of the border. It stands at From until Start, and at To once it is there.
type leg struct {
	Start Ticks   `json:"start,omitempty"` // on Played
	From  float64 `json:"from"`
	To    float64 `json:"to"`
	Speed float64 `json:"speed,omitempty"` // in blocks of width per tick
}

func (l leg) end() Ticks {
	if l.From == l.To {
		return l.Start
	}
	return l.Start + max(1, Ticks(math.Round(math.Abs(l.To-l.From)/l.Speed)))
}

func (l leg) sizeAt(played Ticks) float64 {
	if played >= l.end() {
		return l.To
	}
	return l.From + (l.To-l.From)*float64(max(played-l.Start, 0))/float64(l.end()-l.Start)
}

// course is what the border is doing. It runs on Played, so neither the rules
// nor the clock can move it: they only decide its next leg.
type course struct {
	Now  leg `json:"now"`           // under way, or the last
	Next leg `json:"next,omitzero"` // announced; zero for none
}

// timetable returns the leg that the rules give an undisturbed game, placed by
// the present clock. If the border is off, that leg stays at full size.
func (s *State) timetable(r *Rules) leg {
	full := float64(Side * s.Square)
	l := leg{From: full, To: full, Speed: full / float64(max(r.ShrinkOver, 1))}
	if final := float64(r.ShrinkTo); 0 < final && final < full {
		l.Speed = (full - final) / float64(max(r.ShrinkOver, 1))
		if r.ShrinkFrom > 0 {
			l.Start, l.To = s.Played+r.ShrinkFrom-s.Clock, final
		}
	}
	return l
}

// course returns State.Course. A state that has none, as in the lobby or from
// a release that stored none, is where the timetable puts it.
func (s *State) course(r *Rules) course {
	switch l := s.timetable(r); {
	case s.Course != course{}:
		return s.Course
	case l.Start > s.Played:
		return course{Now: leg{From: l.From, To: l.From}}
	default:
		return course{Now: l}
	}
}

// nextLeg returns the leg that should follow the present one, or zero. A leg
// that is not yet announced starts no sooner than notice from now.
func (s *State) nextLeg(r *Rules, notice Ticks) leg {
	c, want := s.course(r), s.timetable(r)
	if want.Start > s.Played+borderWarning {
		want.Start, want.To = 0, want.From // too early to close, so it belongs at full size
	}
	switch {
	case c.Next.To == want.To && c.Next.Speed == want.Speed && c.Next.Start >= want.Start:
		return c.Next
	case c.Now.To == want.To && (c.Now.Speed == want.Speed || c.Now.end() <= s.Played+borderWarning):
		return leg{}
	case want.Start < s.Played+notice:
		want.Start = s.Played + borderWarning
	}
	want.From = c.Now.sizeAt(want.Start)
	return want
}

func (s *State) border(r *Rules) Border {
	now := s.course(r).Now
	size := now.sizeAt(s.Played)
	if s.Phase != Playing || size == now.To {
		return Border{Size: size, Target: size}
	}
	return Border{Size: size, Target: now.To, Left: now.end() - s.Played}
}

// NextBorderMove returns the time on the Clock at which the border next starts
// to move or changes course, and the width that it then heads for. It reports
// false if no such move is coming. For a move under way, see SceneryOf.
func NextBorderMove(r *Rules, s State) (at Ticks, width float64, ok bool) {
	l := s.nextLeg(r, borderWarning-borderLag)
	if planned := s.timetable(r); l == (leg{}) && planned.Start > s.Played+borderWarning {
		l = planned
	}
	if l == (leg{}) || !s.Phase.Running() {
		return 0, 0, false
	}
	return s.Clock + l.Start - s.Played, l.To, true
}

// border owns State.Course, and warns players of each change to it.
type border struct {
	*table
	course *course
}

func (b *border) size() float64 { return b.state.border(b.rules).Size }

// pin stores the course, after which the rules and the clock cannot move the border.
func (b *border) pin() { *b.course = b.state.course(b.rules) }

// begin starts a game's border. One that closes within the first minute keeps its time, with a shorter warning.
func (b *border) begin() {
	b.pin()
	b.plan(0)
}

func (b *border) untilDue() Ticks { return never }

// tick acts only at the end of a step, since the server learns of a new leg no sooner.
func (b *border) tick(s span) {
	switch {
	case s.more > 0 || b.phase() != Playing:
	case s.set:
		b.plan(borderWarning)
	default:
		b.plan(borderWarning - borderLag)
		if next := b.course.Next; next != (leg{}) && next.Start <= b.played() {
			b.start(next)
		}
	}
}

func (b *border) plan(notice Ticks) {
	next := b.state.nextLeg(b.rules, notice)
	if next == b.course.Next {
		return
	}
	b.course.Next = next
	switch in, width := withTime(next.Start-b.played()), withCount(int(next.To)); {
	case next == leg{}:
		b.out.announceAloud(soundWarning, ToneAlert, msg("border.called_off"))
	case b.course.Now.end() > next.Start:
		b.out.announceAloud(soundWarning, ToneAlert, msg("border.will_turn", in, width))
	case next.To < next.From:
		b.out.announceAloud(soundWarning, ToneAlert, msg("border.will_close", in, width))
	default:
		b.out.announceAloud(soundWarning, ToneAlert, msg("border.will_open", in, width))
	}
}

func (b *border) start(l leg) {
	if b.played()-l.Start > borderLag {
		l.Start, l.From = b.played(), b.size()
	}
	*b.course = course{Now: l}
	if l.To < l.From {
		b.out.announceAloud(soundWarning, ToneAlert, msg("shrinking", withCount(int(l.To))))
	} else {
		b.out.announceAloud(soundWarning, ToneAlert, msg("border.opening", withCount(int(l.To))))
	}
}
