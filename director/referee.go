package director

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// referee carries out the host's announcements, and corrections to living players.
type referee struct {
	*table
	ground   *ground
	briefing *briefing
	bodies   *bodies
	marks    *marks
	mover    *mover
	verdict  *verdict
	deaths   *deaths
	absences *absences
}

// inPlay returns the seat of a living player of a running game, or why there is none.
func (r *referee) inPlay(name string) (*Seat, *Text) {
	seat := r.seatNamed(name)
	switch {
	case !r.phase().Running():
		return nil, refusal("host.no_game")
	case seat == nil:
		return nil, refusal("host.no_seat", withName(name))
	case !seat.Alive:
		return nil, refusal("host.captured", withName(seat.Name))
	}
	return seat, nil
}

func (r *referee) eliminate(name string) *Text {
	seat, refused := r.inPlay(name)
	if refused != nil {
		return refused
	}
	// If a capture is waiting to be judged, another death of its tick may still be on its way.
	waiting := r.state.Unjudged && r.phase() == Playing
	r.out.announce(ToneInfo, msg("referee.eliminated", withName(seat.Name)))
	r.deaths.takeOff(seat, nil, ReasonReferee)
	if !waiting {
		r.verdict.judge()
	}
	return nil
}

func (r *referee) refund(name string) *Text {
	seat, refused := r.inPlay(name)
	if refused != nil {
		return refused
	}
	seat.refund()
	r.marks.drop(seat, func(m mark) bool { return m.Kind == cooling })
	r.out.announce(ToneInfo, msg("referee.refunded", withName(seat.Name)))
	return nil
}

func (r *referee) refill(name string) *Text {
	news := msg("referee.healed_all")
	only, refused := r.inPlay(name)
	if name != "" || !r.phase().Running() {
		if refused != nil {
			return refused
		}
		news = msg("referee.healed", withName(only.Name))
	}
	for i := range r.state.Seats {
		if seat := &r.state.Seats[i]; seat.Alive && (name == "" || seat == only) {
			// The server heals a power of two at once. All get the same, which says nothing of anyone's hearts.
			r.bodies.heal(seat, 512)
		}
	}
	r.out.announce(ToneInfo, news)
	return nil
}

// longestAnnouncement is what Minecraft allows in its own chat, in characters.
const longestAnnouncement = 256

func (r *referee) announce(text string) *Text {
	text = strings.Join(strings.FieldsFunc(text, func(c rune) bool { return unicode.IsSpace(c) || unicode.IsControl(c) }), " ")
	if n := utf8.RuneCountInString(text); n == 0 || n > longestAnnouncement {
		return refusal("host.announcement", With("Max", Number(longestAnnouncement)))
	}
	r.out.announceAloud(soundNeutral, ToneAlert, msg("referee.says", With("Text", Plain(text))))
	return nil
}

// substitute is the only change of Seat.Player.
func (r *referee) substitute(ev Substitute) *Text {
	seat, refused := r.inPlay(ev.Player)
	if refused != nil {
		return refused
	}
	p := r.personNamed(ev.With)
	switch {
	case p == nil || !p.Online:
		return refusal("host.not_connected", withName(ev.With))
	case !SafeName(p.Name):
		return refusal("host.bad_name", withName(p.label()))
	case r.seatOf(p.Player) != nil:
		return refusal("host.seated", withName(p.Name))
	}
	r.out.announceAloud(soundNeutral, ToneAlert, msg("referee.substituted", withName(seat.Name), With("With", Plain(p.Name))))
	r.out.note(Moment{Kind: MomentSubstitute, Seat: seat.Number, Name: p.Name})
	if !r.online(seat.Player) {
		// They are about to be forgotten, and may have left from a platform.
		r.mover.move(seat, r.ground.near(seat))
	}
	for victim := range r.seats {
		if c := victim.Capture; c != nil && c.By != nil && *c.By == seat.Number && c.Former == "" {
			victim.Capture = new(*c)
			victim.Capture.Former = seat.Name
		}
	}
	seat.Player, seat.Name, p.Spectator = p.Player, p.Name, false
	// What the seat has learned goes with it, but not what its last player thought or was about to do.
	seat.Notes, seat.Goal, seat.Primed = nil, "", primed{}
	r.absences.reset(seat)
	if seat.Rival != 0 {
		r.mover.carry(seat, Place{Spot: seat.Arena})
	} else {
		r.mover.carry(seat, r.ground.near(seat))
	}
	r.bodies.restore(seat, false)
	r.briefing.brief(seat)
	r.out.play(seat.Player, soundDeal)
	return nil
}
