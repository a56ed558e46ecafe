package director

import (
	"slices"
	"strings"
)

// table is what all the parts of a game share: the rules, a way to read the
// state, and the outbox. None of its methods changes the state.
type table struct {
	rules   *Rules
	state   *State
	out     *outbox
	dealing bool // the first roles are being deployed, so their hearts and keywords start without a message
}

func (t *table) phase() Phase  { return t.state.Phase }
func (t *table) clock() Ticks  { return t.state.Clock }
func (t *table) played() Ticks { return t.state.Played }

// view returns a fresh look at the game. It is good until the game next changes.
func (t *table) view() *view { return &view{State: t.state, rules: t.rules} }

// seats yields every seat, in order.
func (t *table) seats(yield func(*Seat) bool) {
	for i := range t.state.Seats {
		if !yield(&t.state.Seats[i]) {
			return
		}
	}
}

func (t *table) living(yield func(*Seat) bool) { t.state.living(yield) }
func (t *table) seat(number int) *Seat         { return t.state.seat(number) }
func (t *table) squareOf(seat *Seat) Square    { return t.state.SquareOf(*seat) }

func (t *table) seatOf(player UUID) *Seat {
	return t.seat(FirstSeat + slices.IndexFunc(t.state.Seats, func(s Seat) bool { return s.Player == player }))
}

// seatNamed prefers the exact letter case.
func (t *table) seatNamed(name string) *Seat {
	var found *Seat
	for seat := range t.seats {
		if seat.Name == name {
			return seat
		}
		if found == nil && strings.EqualFold(seat.Name, name) {
			found = seat
		}
	}
	return found
}

func (t *table) person(player UUID) *Person {
	if i, ok := t.state.personIndex(player); ok {
		return &t.state.People[i]
	}
	return nil
}

// personNamed prefers someone online, since a name can pass to another account.
func (t *table) personNamed(name string) *Person {
	var found *Person
	for i := range t.state.People {
		p := &t.state.People[i]
		if strings.EqualFold(p.Name, name) && (found == nil || p.Online && (!found.Online || p.Name == name)) {
			found = p
		}
	}
	return found
}

// hides says whether player has hidden the HUD, and so must be shown no secret unasked.
func (t *table) hides(player UUID) bool {
	p := t.person(player)
	return p != nil && p.HideHUD
}

// prompt tells player something, with buttons after it.
func (t *table) prompt(player UUID, tone Tone, text Text, buttons ...Button) {
	t.out.emit(Tell{To: Audience{Player: player}, Text: text, Tone: tone, Buttons: buttons, Stamp: t.state.stamp(t.seatOf(player))})
}

// show opens a menu that player asked for.
func (t *table) show(player UUID, menu Menu) {
	menu.Stamp = t.state.stamp(t.seatOf(player))
	t.out.emit(Show{To: player, Menu: menu})
}

func (t *table) online(player UUID) bool {
	p := t.person(player)
	return p != nil && p.Online
}
