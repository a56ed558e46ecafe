package director

import "chessuhc/director/cards"

// roleCards draws up the main menu. It changes nothing.
type roleCards struct {
	*table
	briefing *briefing
	scouting *scouting
	powers   *powers
}

// of returns the menu with a button for everything that p can do now.
func (rc *roleCards) of(p *Person, seat *Seat) Menu {
	menu := Menu{Title: msg("title")}
	switch {
	case seat == nil:
		menu.Lines = []Text{rc.briefing.situation(p)}
		if rc.phase() == Lobby && rc.rules.PublicComposition && len(rc.rules.Composition) > 0 {
			menu.Lines = append(menu.Lines, rc.briefing.composition())
		}
	case !seat.Alive:
		menu.Lines = []Text{rc.briefing.identity(seat), msg("spectating")}
	default:
		menu.Title = local(rc.rules.unit(seat.Shown()).Name)
		menu.Lines = rc.cardLines(seat)
		menu.Buttons = rc.seatButtons(seat)
	}
	if rc.phase() == Ended {
		menu.Buttons = append(menu.Buttons, Button{Label: msg("button.cast"), Verb: verbPlayer})
	}
	hud := Button{Label: msg("button.hide_hud"), Verb: verbHUD, Args: []string{hideHUD}}
	if p.HideHUD {
		hud = Button{Label: msg("button.show_hud"), Verb: verbHUD, Args: []string{showHUD}}
	}
	menu.Buttons = append(menu.Buttons, hud, Button{Label: msg("button.lang"), Verb: verbLang}, Button{Label: msg("button.help"), Verb: verbHelp})
	return menu
}

func (rc *roleCards) seatButtons(seat *Seat) []Button {
	var buttons []Button
	for _, o := range rc.rules.orders(seat) {
		if rc.powers.cannotUse(seat, o) == nil {
			buttons = append(buttons, Button{Label: local(o.Name), Hint: msg("button.trigger", withVerb(o.ID)), Verb: o.ID})
		}
	}
	position := Button{Label: msg("button.position"), Verb: verbPosition}
	if rc.scouting.cannotScout(seat) == nil {
		position.Label = msg("button.scout")
	}
	buttons = append(buttons, position)
	if _, ok := rc.briefing.teammates(seat); ok && rc.phase() != Ended {
		buttons = append(buttons, Button{Label: msg("button.team"), Verb: verbPlayer})
	}
	return buttons
}

func (rc *roleCards) cardLines(seat *Seat) []Text {
	lines := []Text{rc.briefing.identity(seat)}
	if words := rc.rules.unit(seat.Shown()).Description; len(words) > 0 {
		lines = append(lines, local(words))
	}
	if seat.Facade != "" {
		lines = append(lines, msg("card.facade", rc.rules.withRole(seat.Role)))
	}
	lines = append(lines, rc.powerLines(seat)...)
	for _, k := range rc.rules.Cards.Keywords {
		if !seat.stores(k.ID) {
			continue
		}
		if left := rc.keywordLeft(seat, k.ID); left != never {
			lines = append(lines, msg("card.keyword_timed", With("Keyword", local(k.Name)), withTime(left)))
		} else {
			lines = append(lines, msg("card.keyword", With("Keyword", local(k.Name))))
		}
	}
	lines = append(lines, msg("card.hearts", withCount(rc.rules.hearts(seat))))
	if team, ok := rc.briefing.teammates(seat); ok {
		lines = append(lines, team)
	}
	return lines
}

// powerLines describes each power that seat holds, and what is left of it.
func (rc *roleCards) powerLines(seat *Seat) []Text {
	var lines []Text
	v, costly := rc.view(), false
	add := func(card cards.Card, limit cards.Uses, counted bool) {
		var notes []Text
		left := withCount(seat.left(card.ID, limit))
		switch {
		case !counted || limit.Count == 0:
		case limit.PerGame:
			notes = append(notes, msg("card.left_game", left))
		default:
			notes = append(notes, msg("card.left_episode", left))
		}
		if card.Cost > 0 {
			notes, costly = append(notes, msg("card.cost", withCount(card.Cost))), true
		}
		lines = append(lines, powerLine(card, notes))
	}
	for _, o := range rc.rules.orders(seat) {
		if !o.Common || v.allMet(seat, o.When) {
			add(o.Card, o.Uses, true)
		}
	}
	for _, c := range rc.rules.unit(seat.Role).Countermeasures {
		add(c.Card, c.Uses, v.ownTestsMet(seat, c.When))
	}
	if costly {
		lines = append(lines, msg("card.kredits", withCount(seat.kredits(rc.rules))))
	}
	return lines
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

// keywordLeft returns how long seat will bear a stored keyword, or never if nothing is due to end it.
func (rc *roleCards) keywordLeft(seat *Seat, keyword string) Ticks {
	var left Ticks
	for _, m := range seat.Marks {
		switch {
		case m.Keyword != keyword:
		case m.Turn:
			left = max(left, rc.state.EpisodeStart+rc.rules.Episode-rc.clock())
		default:
			left = max(left, rc.state.timeLeft(m))
		}
	}
	for _, a := range rc.state.Delayed {
		if a.Action == cards.RemoveKeyword && a.Target == seat.Number && a.Keyword == keyword {
			left = min(left, a.Due-rc.played())
		}
	}
	return left
}

func help(r *Rules) Menu {
	lines := []Text{msg("help.goal"), msg("honour"), msg("team_chat"), msg("help.board"), msg("help.episodes", withTime(r.Episode))}
	if r.RevealEvery > 0 {
		lines = append(lines, msg("help.reveals", withTime(r.RevealEvery)))
	}
	lines = append(lines, msg("help.scouting", withTime(r.ScoutingFrom)), msg("help.healing"), msg("help.commands"))
	return Menu{Title: msg("help.title"), Lines: lines, Buttons: []Button{{Label: msg("button.card"), Verb: verbMenu}}}
}
