package director

import (
	"regexp"
	"slices"
	"strconv"
)

// Floodgate puts "." before a Bedrock name, or formerly "*". Only a lone "*" is a wildcard.
var safeName = regexp.MustCompile(`^[.*]?[A-Za-z0-9_]{1,16}$`)

// SafeName says whether a name can neither act as a selector nor break a
// command. A player with any other name only ever spectates.
func SafeName(name string) bool { return safeName.MatchString(name) }

// label returns p's name in a form that is safe to show.
func (p Person) label() string {
	if SafeName(p.Name) {
		return p.Name
	}
	return strconv.QuoteToASCII(p.Name)
}

// attendance owns State.People: who is online, and under which name.
type attendance struct {
	*table
	people   *[]Person
	ground   *ground
	absences *absences
	lobby    *lobby
}

func (a *attendance) join(ev Joined) {
	i, known := a.state.personIndex(ev.Player)
	if !known {
		*a.people = slices.Insert(*a.people, i, Person{Player: ev.Player})
	}
	p, seat := a.person(ev.Player), a.seatOf(ev.Player)
	// A seat is not lost to a new name that cannot be used: the old one stays.
	if p.Name != ev.Name && (seat == nil || SafeName(ev.Name)) {
		p.Name = ev.Name
		if seat != nil {
			seat.Name = ev.Name
		}
	}
	if p.Online {
		return
	}
	p.Online = true
	if seat != nil {
		a.absences.end(seat)
		seat.loseItems()
	}
	if !SafeName(p.Name) {
		a.out.tell(p.Player, ToneRefusal, msg("bad_name"))
		a.out.tellHost(msg("host.bad_name", withName(p.label())))
	}
	switch {
	case a.phase() == Lobby:
		a.lobby.gather(p, a.state.Playable())
		a.out.tell(p.Player, ToneInfo, msg("lobby.welcome"))
	case a.phase().Running():
		a.rejoin(p, seat)
	}
}

func (a *attendance) rejoin(p *Person, seat *Seat) {
	switch {
	case seat == nil:
		a.prompt(p.Player, ToneInfo, msg("latecomer"), spectatorButtons()...)
	case !seat.Alive:
		a.prompt(p.Player, ToneInfo, msg("spectating"), spectatorButtons()...)
	default:
		a.out.tell(p.Player, ToneInfo, msg("absence.back", withTime(a.rules.Absence-seat.Away)))
	}
}

func (a *attendance) leave(ev Left) {
	p := a.person(ev.Player)
	if p == nil || !p.Online {
		return
	}
	p.Online = false
	switch seat := a.seatOf(ev.Player); {
	case seat == nil && a.phase() != Idle:
		// They are about to be forgotten, and the platform or the spectator mode that holds them up may be gone when they return.
		a.out.commit(Move{Player: p.Player, To: a.ground.anywhere()})
	case seat != nil && seat.Alive:
		a.absences.begin(seat)
	}
}

// forgetStrangers removes those who are offline and have no seat and no setting.
func (a *attendance) forgetStrangers() {
	*a.people = slices.DeleteFunc(*a.people, func(p Person) bool {
		return p == Person{Player: p.Player, Name: p.Name} && a.seatOf(p.Player) == nil
	})
}
