package director

import (
	"maps"
	"slices"

	"chessuhc/director/cards"
)

// discretion keeps the words of cards out of the private chat of players who have hidden
// the HUD: the name of a power or a keyword gives a role away as surely as the role's own.
type discretion struct{ *table }

// cover goes over the messages of the step.
func (d *discretion) cover() {
	for i, intent := range d.out.intents {
		t, ok := intent.(Tell)
		if !ok || !d.hides(t.To.Player) {
			continue
		}
		t.Text, t.Buttons = d.masked(d.neutral(t)), copyOf(t.Buttons)
		for j := range t.Buttons {
			b := &t.Buttons[j]
			if d.secret(b.Label.Local) {
				b.Label, b.Hint = powerButton.Label, Text{}
			}
		}
		d.out.intents[i] = t
	}
	d.dropRepeats()
}

// neutral rewords a line that would point to a role even with the card's name masked:
// few powers are spent for good, take two players, or turn something off.
func (d *discretion) neutral(t Tell) Text {
	is := func(ids ...string) bool {
		return slices.ContainsFunc(ids, func(id string) bool { return t.Text.ID == msg(id).ID })
	}
	power := t.Text.Args["Power"]
	switch {
	case t.Tone == ToneRefusal && d.secret(t.Text.Local),
		d.secret(power.Local) && is("refused.not_now", "refused.spent", "refused.spent_for_good", "refused.cooling", "refused.kredits", "refused.in_duel", "refused.truce"):
		return msg("hidden.refused")
	case d.secret(power.Local) && is("power.used_on"):
		return msg("power.used", With("Power", power))
	case is("keyword.starts", "keyword.ends"):
		return msg("hidden.changed")
	}
	return t.Text
}

// dropRepeats says once that a card has changed or that something was learned: how many times would tell what happened.
func (d *discretion) dropRepeats() {
	type line struct {
		to Audience
		id string
	}
	said := map[line]bool{}
	d.out.intents = slices.DeleteFunc(d.out.intents, func(intent Intent) bool {
		t, ok := intent.(Tell)
		if !ok || t.Text.ID != msg("hidden.changed").ID && t.Text.ID != msg("hidden.learned").ID {
			return false
		}
		repeat := said[line{t.To, t.Text.ID}]
		said[line{t.To, t.Text.ID}] = true
		return repeat
	})
}

func (d *discretion) masked(t Text) Text {
	if d.secret(t.Local) {
		return Plain("***")
	}
	t.Args, t.List = maps.Clone(t.Args), slices.Clone(t.List)
	for name, arg := range t.Args {
		t.Args[name] = d.masked(arg)
	}
	for i, item := range t.List {
		t.List[i] = d.masked(item)
	}
	return t
}

// secret says whether words are a card's, other than those of a structure, the rule of honour or an order that everyone holds.
func (d *discretion) secret(words cards.Words) bool {
	if words == nil {
		return false
	}
	same := func(other cards.Words) bool { return maps.Equal(words, other) }
	common := func(o *cards.Order) bool {
		return o.Common && !o.Hidden && (same(o.Name) || same(o.Description) || slices.ContainsFunc(o.When, func(t cards.Test) bool { return same(t.Refusal) }))
	}
	return !same(d.rules.Cards.Honour) && !slices.ContainsFunc(d.rules.Cards.Orders, common) && !slices.ContainsFunc(d.state.Landmarks, func(l landmark) bool { return same(l.Name) })
}
