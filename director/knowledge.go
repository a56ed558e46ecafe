package director

import (
	"maps"
	"slices"

	"chessuhc/director/cards"
)

// maxEntries bounds what one seat, or everyone, remembers. The oldest goes first.
// Only maxMessages of them are the words of cards, so that a talkative one cannot push out the rest.
const (
	maxEntries  = 64
	maxMessages = 16
)

// The kinds of entry that no card discloses.
const (
	factReveal  cards.Fact = "reveal"  // Role and Square, with no Seat
	factFailed  cards.Fact = "failed"  // the order Card failed on Seats
	factMessage cards.Fact = "message" // Text
)

// entry is something learned, as it was then. It holds nothing that its reader was not told.
type entry struct {
	At     Ticks       `json:"at,omitempty"` // on Played
	Fact   cards.Fact  `json:"fact"`
	Seat   int         `json:"seat,omitempty"` // whom it is about
	Role   string      `json:"role,omitempty"`
	Square string      `json:"square,omitempty"`
	Camp   string      `json:"camp,omitempty"`
	Text   cards.Words `json:"text,omitempty"`
	Card   string      `json:"card,omitempty"`
	Seats  []int       `json:"seats,omitempty"`
}

// remember returns a copy of list that ends with e. It replaces the same fact about the same player, or the same words.
func remember(list []entry, e entry) []entry {
	list = slices.DeleteFunc(slices.Clone(list), func(old entry) bool {
		return old.Fact == e.Fact && (e.Seat != 0 && old.Seat == e.Seat || e.Text != nil && maps.Equal(old.Text, e.Text))
	})
	if e.Text != nil {
		extra := beyond[entry](maxMessages - 1)
		slices.Reverse(list)
		list = slices.DeleteFunc(list, func(old entry) bool { return old.Text != nil && extra(old) })
		slices.Reverse(list)
	}
	return append(list[max(0, len(list)+1-maxEntries):], e)
}

// knowledge tells players facts, and owns Seat.Learned and State.Public, which keep them.
type knowledge struct {
	*table
	public *[]entry
}

// about returns a fact about seat, as it stands.
func (k *knowledge) about(seat *Seat, fact cards.Fact) entry {
	e := entry{At: k.played(), Fact: fact, Seat: seat.Number}
	switch fact {
	case cards.FactSquare:
		e.Square = k.squareOf(seat).String()
	case cards.FactCamp:
		e.Camp = seat.Camp
	case cards.FactNationList:
		v := k.view()
		for other := range k.living {
			if other == seat || v.allied(seat, other) {
				e.Seats = append(e.Seats, other.Number)
			}
		}
	default:
		e.Role = seat.Shown()
	}
	return e
}

func (k *knowledge) disclose(seat *Seat, a act) { k.spread(k.about(seat, a.Fact), a) }

// tell says a card's own words.
func (k *knowledge) tell(a act) { k.spread(entry{At: k.played(), Fact: factMessage, Text: a.Text}, a) }

// spread tells e to the audience of a. A card's own words come with no sound but the card's.
func (k *knowledge) spread(e entry, a act) {
	if a.Public {
		k.publish(e)
	}
	for _, number := range a.To {
		// The referee tells spectators no secrets.
		if to := k.seat(number); to.Alive {
			if k.teach(to, ToneAlert, e); e.Text == nil {
				k.out.play(to.Player, soundReveal)
			}
		}
	}
}

// publish tells everyone.
func (k *knowledge) publish(e entry) {
	*k.public = remember(*k.public, e)
	if k.out.announce(ToneAlert, k.sentence(e)); e.Text == nil {
		k.out.playTo(Audience{Everyone: true}, soundReveal)
	}
}

// teach tells one player. If their chat is on a stream, only the journal says what.
func (k *knowledge) teach(seat *Seat, tone Tone, e entry) {
	seat.Learned = remember(seat.Learned, e)
	if k.hides(seat.Player) && e.Fact != cards.FactSquare {
		k.prompt(seat.Player, tone, msg("hidden.learned"), journalButton)
	} else {
		k.out.tell(seat.Player, tone, k.sentence(e))
	}
}

// failed keeps, for the journal, that an order failed on some players: that too says something of them.
func (k *knowledge) failed(seat *Seat, o *cards.Order, targets []*Seat) {
	e := entry{At: k.played(), Fact: factFailed, Card: o.ID}
	for _, target := range targets {
		e.Seats = append(e.Seats, target.Number)
	}
	if e.Seats != nil {
		seat.Learned = remember(seat.Learned, e)
	}
}

// sentence puts e into words, as news.
func (k *knowledge) sentence(e entry) Text {
	square := With("Square", Plain(e.Square))
	switch e.Fact {
	case factReveal:
		return msg("reveal", k.rules.withRole(e.Role), square)
	case factMessage:
		return local(e.Text)
	case cards.FactCamp:
		return msg("fact.side", withName(k.seat(e.Seat).Name), k.rules.withCamp(e.Camp))
	case factFailed:
		power := Plain(e.Card)
		if o := k.rules.Cards.Order(e.Card); o != nil {
			power = local(o.Name)
		}
		return msg("fact.failed", With("Power", power), k.withNames(e.Seats))
	case cards.FactSquare:
		return msg("fact.square", withName(k.seat(e.Seat).Name), square)
	case cards.FactNationList:
		if e.Seats == nil {
			return msg("fact.camp_gone", withName(k.seat(e.Seat).Name))
		}
		return msg("fact.camp", withName(k.seat(e.Seat).Name), k.withNames(e.Seats))
	default:
		return msg("fact.role", withName(k.seat(e.Seat).Name), k.rules.withRole(e.Role))
	}
}

// recalled puts e into words, with its age.
func (k *knowledge) recalled(e entry) Text {
	text := k.sentence(e)
	if e.Fact == cards.FactSquare {
		text = msg("fact.was_on", withName(k.seat(e.Seat).Name), With("Square", Plain(e.Square)))
	}
	return msg("journal.entry", withAge(k.played()-e.At), With("Text", text))
}

// known returns all that seat, which may be nobody's, has learned, the newest first.
func (k *knowledge) known(seat *Seat) []entry {
	all := slices.Clone(*k.public)
	if seat != nil {
		all = append(all, seat.Learned...)
	}
	slices.Reverse(all)
	slices.SortStableFunc(all, func(a, b entry) int { return int(b.At - a.At) })
	return all
}

func (k *knowledge) withNames(seats []int) Arg {
	names := make([]Text, len(seats))
	for i, n := range seats {
		names[i] = Plain(k.seat(n).Name)
	}
	return withList(names)
}
