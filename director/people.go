package director

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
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

func (g *game) person(player UUID) *Person {
	if i, ok := g.personIndex(player); ok {
		return &g.People[i]
	}
	return nil
}

func (g *game) seatOf(player UUID) *Seat {
	return g.findSeat(func(s *Seat) bool { return s.Player == player })
}

func (g *game) seatNamed(name string) *Seat {
	if seat := g.findSeat(func(s *Seat) bool { return s.Name == name }); seat != nil {
		return seat
	}
	return g.findSeat(func(s *Seat) bool { return strings.EqualFold(s.Name, name) })
}

func (g *game) findSeat(match func(*Seat) bool) *Seat {
	for i := range g.Seats {
		if match(&g.Seats[i]) {
			return &g.Seats[i]
		}
	}
	return nil
}

// personNamed prefers someone online, since a name can pass to another account.
func (g *game) personNamed(name string) *Person {
	var found *Person
	for i := range g.People {
		p := &g.People[i]
		if strings.EqualFold(p.Name, name) && (found == nil || p.Online && (!found.Online || p.Name == name)) {
			found = p
		}
	}
	return found
}

func (g *game) join(ev Joined) {
	i, known := g.personIndex(ev.Player)
	if !known {
		g.People = slices.Insert(g.People, i, Person{Player: ev.Player})
	}
	p, seat := &g.People[i], g.seatOf(ev.Player)
	// A seat is not lost to a new name that cannot be used: the old one stays.
	if p.Name != ev.Name && (seat == nil || SafeName(ev.Name)) {
		p.Name, g.changed = ev.Name, true
		if seat != nil {
			seat.Name = ev.Name
		}
	}
	if p.Online {
		return
	}
	p.Online, g.changed = true, true
	if seat != nil {
		seat.Absence = nil
		seat.loseItems()
	}
	if !SafeName(p.Name) {
		g.tell(p.Player, ToneRefusal, msg("bad_name"))
		g.tellHost(msg("host.bad_name", withName(p.label())))
	}
	switch {
	case g.Phase == Lobby:
		g.gather(p, g.Playable())
		g.tell(p.Player, ToneInfo, msg("lobby.welcome"))
	case g.Phase.Running():
		g.rejoin(p, seat)
	}
}

func (g *game) rejoin(p *Person, seat *Seat) {
	switch {
	case seat == nil:
		g.tell(p.Player, ToneInfo, msg("latecomer"))
	case !seat.Alive:
		g.tell(p.Player, ToneInfo, msg("spectating"))
	default:
		g.tell(p.Player, ToneInfo, msg("absence.back", withTime(g.rules.Absence-seat.Away)))
	}
}

func (g *game) leave(ev Left) {
	p := g.person(ev.Player)
	if p == nil || !p.Online {
		return
	}
	p.Online, g.changed = false, true
	switch seat := g.seatOf(ev.Player); {
	case seat == nil && g.Phase != Idle:
		// They are about to be forgotten, and may come back to thin air.
		g.commit(Move{Player: p.Player, To: g.anywhere()})
	case seat != nil && seat.Alive:
		g.beginAbsence(seat)
	}
}

func (g *game) forgetStrangers() {
	g.People = slices.DeleteFunc(g.People, func(p Person) bool {
		return p == Person{Player: p.Player, Name: p.Name} && g.seatOf(p.Player) == nil
	})
}
