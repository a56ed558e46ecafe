package director

import (
	"strconv"

	"chessuhc/director/cards"
)

// scouting tells players their own square, and once per episode another's, which it counts in Seat.Scouted.
type scouting struct {
	*table
	forms     *forms
	knowledge *knowledge
}

func (s *scouting) untilDue() Ticks { return s.state.until(s.rules.ScoutingFrom) }

func (s *scouting) tick(passed span) {
	if passed.reaches(s.rules.ScoutingFrom) {
		s.out.announce(ToneInfo, msg("scouting.opens"))
	}
}

// position answers seat, which may be nobody's, with its own square or another player's.
func (s *scouting) position(seat *Seat, ev Request) *Text {
	if seat == nil || !seat.Alive {
		return cannotAct(s.phase(), seat)
	}
	f := form{forms: s.forms, user: seat, verb: verbPosition, title: msg("scouting.title"), offlineToo: true}
	f.params = []cards.Param{{Type: cards.UnitTarget, Required: true}}
	if refused := f.read(ev); refused != nil {
		s.out.tell(seat.Player, ToneRefusal, *refused)
	}
	if len(f.args) == 0 || f.args[0] == strconv.Itoa(seat.Number) {
		f.args = nil
		s.out.tell(seat.Player, ToneInfo, s.ownSquare(seat))
	}
	if refused := s.cannotScout(seat); refused != nil {
		if f.args == nil {
			return nil
		}
		return refused
	}
	if done, refused := f.fill(); !done {
		return refused
	}
	seat.Scouted = true
	q := s.squareOf(f.unit)
	s.out.note(Moment{Kind: MomentScout, Seat: seat.Number, Target: f.unit.Number, Square: q.String()})
	s.knowledge.teach(seat, ToneGood, s.knowledge.about(f.unit, cards.FactSquare))
	return nil
}

func (s *scouting) ownSquare(seat *Seat) Text {
	if seat.Adrift {
		return msg("position.landing")
	}
	return msg("position.own", withSquare(s.squareOf(seat)))
}

func (s *scouting) cannotScout(seat *Seat) *Text {
	switch refused := cannotAct(s.phase(), seat); {
	case refused != nil:
		return refused
	case s.clock() < s.rules.ScoutingFrom:
		return refusal("scouting.closed", withTime(s.rules.ScoutingFrom))
	case seat.Scouted:
		return refusal("scouting.spent")
	}
	return nil
}
