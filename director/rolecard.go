package director

import "chessuhc/director/cards"

// uncover, as the arg of the role card's button, shows the card of a player who has hidden the HUD.
const uncover = "uncover"

var uncoverButton = Button{Label: msg("button.uncover"), Verb: verbMenu, Args: []string{uncover}}

// roleCards draws up the main menu, and the list of a player's powers. It changes nothing.
type roleCards struct {
	*table
	briefing *briefing
	scouting *scouting
}

// serve shows the menu with a button for everything that a can do. A streamer's comes
// covered, since it may have been opened by a slip, and on older versions it stays in chat.
func (rc *roleCards) serve(a asker) *Text {
	seat, menu := a.seat, Menu{Title: msg("title")}
	switch {
	case seat == nil:
		menu.Lines = []Text{rc.briefing.situation(a.person)}
		if rc.phase() == Lobby && rc.rules.PublicComposition && len(rc.rules.Composition) > 0 {
			menu.Lines = append(menu.Lines, rc.briefing.composition(rc.rules.Composition))
		}
	case a.person.HideHUD && a.arg(0) != uncover:
		menu.Lines, menu.Buttons = []Text{msg("hidden.role")}, []Button{uncoverButton}
		if seat.Alive && rc.phase().Running() {
			menu.Buttons = append(menu.Buttons, powerButton)
		}
	case !seat.Alive && rc.phase() == Ended:
		menu.Lines = []Text{rc.briefing.identity(seat), msg("end.over")}
	case !seat.Alive:
		menu.Lines = []Text{rc.briefing.identity(seat), msg("spectating")}
	default:
		menu.Title, menu.Lines = local(rc.rules.unit(seat.Shown()).Name), rc.cardLines(seat)
		if rc.phase().Running() {
			menu.Buttons = rc.powerButtons(seat, nil)
			if _, ok := rc.briefing.teammates(seat); ok {
				menu.Buttons = append(menu.Buttons, Button{Label: msg("button.team"), Verb: verbPlayer})
			}
		}
	}
	menu.Buttons = append(menu.Buttons, rc.commonButtons(seat)...)
	menu.Buttons = append(menu.Buttons, hudButton(a.person.HideHUD), Button{Label: msg("button.lang"), Verb: verbLang}, Button{Label: msg("button.help"), Verb: verbHelp})
	rc.show(a.Player, menu)
	return nil
}

// commonButtons are those of a game that say nothing of the role. The seat may be nobody's.
func (rc *roleCards) commonButtons(seat *Seat) (buttons []Button) {
	switch {
	case len(rc.state.Seats) == 0:
	case seat == nil || !seat.Alive:
		buttons = spectatorButtons()
	default:
		position := Button{Label: msg("button.scout"), Verb: verbPosition}
		if refused := rc.scouting.cannotScout(seat); refused != nil {
			position.Label, position.Hint = msg("button.position"), *refused
		}
		buttons = []Button{position, boardButton, journalButton, notesButton}
	}
	if rc.phase() == Ended {
		buttons = append(buttons, Button{Label: msg("button.cast"), Verb: verbPlayer})
	}
	return buttons
}

// powerButtons has one for each order in seat's hand, grey with the reason if it is not ready.
// Those that take a player are aimed at aim, unless it is nil.
func (rc *roleCards) powerButtons(seat, aim *Seat) (buttons []Button) {
	v := rc.view()
	for _, o := range v.hand(seat) {
		b := orderButton(o)
		if refused := v.cannotUse(seat, o); refused != nil {
			b.Hint, b.Color = *refused, "gray"
		} else {
			b.Label, b.Args = aimed(o, aim), aimArgs(o, aim)
		}
		buttons = append(buttons, b)
	}
	return buttons
}

// powerMenu asks which of several powers a click meant. A streamer reads their names only by hovering.
func (rc *roleCards) powerMenu(seat, aim *Seat) Menu {
	menu := Menu{Title: msg("button.power"), Buttons: rc.powerButtons(seat, aim)}
	v, hidden := rc.view(), rc.hides(seat.Player)
	for i, o := range v.hand(seat) {
		if b := &menu.Buttons[i]; hidden && !o.Common {
			b.Label, b.Hint = msg("hidden.power", With("Number", Number(i+1))), b.Label
		} else {
			menu.Lines = append(menu.Lines, rc.orderLine(v, seat, o))
		}
	}
	return menu
}

func (rc *roleCards) cardLines(seat *Seat) []Text {
	v := rc.view()
	lines := []Text{rc.briefing.identity(seat)}
	if words := rc.rules.unit(seat.Shown()).Description; len(words) > 0 {
		lines = append(lines, local(words))
	}
	if seat.Facade != "" {
		lines = append(lines, msg("card.facade", rc.rules.withRole(seat.Role)))
	}
	lines = append(lines, rc.powerLines(v, seat)...)
	if rc.rules.ShowEffects && rc.phase().Running() {
		f := v.figures()[seat.Number-FirstSeat]
		lines = append(lines, msg("card.figures", withSigned("Strength", f.strength), withSigned("Speed", f.speed), With("Resistance", Number(f.resistance))))
	}
	for _, k := range v.running(seat) {
		if k.left != never {
			lines = append(lines, msg("card.keyword_timed", withKeyword(k.Keyword), withTime(k.left)))
		} else {
			lines = append(lines, msg("card.keyword", withKeyword(k.Keyword)))
		}
	}
	lines = append(lines, msg("card.hearts", withCount(rc.rules.hearts(seat))))
	if team, ok := rc.briefing.teammates(seat); ok {
		lines = append(lines, team)
	}
	return lines
}

// powerLines describes each power that seat holds, and what is left of it.
func (rc *roleCards) powerLines(v *view, seat *Seat) (lines []Text) {
	costly := false
	for _, o := range v.hand(seat) {
		lines, costly = append(lines, rc.orderLine(v, seat, o)), costly || o.Cost > 0
	}
	for _, c := range rc.rules.countermeasures(seat) {
		if c.Hidden {
			continue
		}
		limit := c.Uses
		if !v.ownTestsMet(seat, c.When) {
			limit = cards.Uses{}
		}
		line := both(powerLine(c.Card, allowance(seat, c.Card, limit)), msg("card.automatic"))
		lines, costly = append(lines, line), costly || c.Cost > 0
	}
	if costly {
		lines = append(lines, msg("card.kredits", withCount(seat.kredits(rc.rules))))
	}
	return lines
}

// orderLine describes an order, and says why it is not ready.
func (rc *roleCards) orderLine(v *view, seat *Seat, o *cards.Order) Text {
	line := powerLine(o.Card, allowance(seat, o.Card, o.Uses))
	if refused := v.cannotUse(seat, o); refused != nil && rc.phase().Running() {
		return both(line, *refused)
	}
	return line
}

// allowance says what is left of a power, and what it costs.
func allowance(seat *Seat, card cards.Card, limit cards.Uses) (notes []Text) {
	switch left := withCount(seat.left(card.ID, limit)); {
	case limit.Count == 0:
	case limit.PerGame:
		notes = append(notes, msg("card.left_game", left))
	default:
		notes = append(notes, msg("card.left_episode", left))
	}
	if card.Cooldown > 0 {
		notes = append(notes, msg("card.cooldown", withLength(ticksOf(card.Cooldown))))
	}
	if card.Cost > 0 {
		notes = append(notes, msg("card.cost", withCount(card.Cost)))
	}
	return notes
}

// ownTestsMet is allMet without the tests of other players, whose outcome is a secret.
func (v *view) ownTestsMet(seat *Seat, tests []cards.Test) bool {
	for i := range tests {
		if tests[i].Filter == cards.Holder && !v.allMet(seat, tests[i:i+1]) {
			return false
		}
	}
	return true
}

func powerLine(card cards.Card, notes []Text) Text {
	line := local(card.Name)
	if notes != nil {
		line = msg("card.noted", With("Power", line), withList(notes))
	}
	if len(card.Description) > 0 {
		line = msg("card.power", With("Power", line), With("Text", local(card.Description)))
	}
	return line
}

// aimed names o, and the seat that it would be used on if there is one.
func aimed(o *cards.Order, aim *Seat) Text {
	if aimArgs(o, aim) == nil {
		return local(o.Name)
	}
	return msg("button.aimed", withPower(o.Card), withName(aim.Name))
}
