package director

import (
	"math"

	"chessuhc/director/cards"
)

// roleCard returns the menu with a button for everything that p can do now.
func (g *game) roleCard(p *Person, seat *Seat) Menu {
	menu := Menu{Title: msg("title")}
	switch {
	case seat == nil:
		menu.Lines = []Text{g.situation(p)}
		if g.Phase == Lobby && g.rules.PublicComposition && len(g.rules.Composition) > 0 {
			menu.Lines = append(menu.Lines, g.composition())
		}
	case !seat.Alive:
		menu.Lines = []Text{g.identity(seat), msg("spectating")}
	default:
		menu.Title = local(g.rules.unit(seat.Shown()).Name)
		menu.Lines = g.cardLines(seat)
		menu.Buttons = g.seatButtons(seat)
	}
	if g.Phase == Ended {
		menu.Buttons = append(menu.Buttons, Button{Label: msg("button.cast"), Verb: verbPlayer})
	}
	hud := Button{Label: msg("button.hide_hud"), Verb: verbHUD, Args: []string{hideHUD}}
	if p.HideHUD {
		hud = Button{Label: msg("button.show_hud"), Verb: verbHUD, Args: []string{showHUD}}
	}
	menu.Buttons = append(menu.Buttons, hud, Button{Label: msg("button.lang"), Verb: verbLang}, Button{Label: msg("button.help"), Verb: verbHelp})
	return menu
}

func (g *game) seatButtons(seat *Seat) []Button {
	var buttons []Button
	for _, o := range g.rules.orders(seat) {
		if g.cannotUse(seat, o) == nil {
			buttons = append(buttons, Button{Label: local(o.Name), Hint: msg("button.trigger", withVerb(o.ID)), Verb: o.ID})
		}
	}
	position := Button{Label: msg("button.position"), Verb: verbPosition}
	if g.cannotScout(seat) == nil {
		position.Label = msg("button.scout")
	}
	buttons = append(buttons, position)
	if _, ok := g.teammates(seat); ok && g.Phase != Ended {
		buttons = append(buttons, Button{Label: msg("button.team"), Verb: verbPlayer})
	}
	return buttons
}

func (g *game) cardLines(seat *Seat) []Text {
	lines := []Text{g.identity(seat)}
	if words := g.rules.unit(seat.Shown()).Description; len(words) > 0 {
		lines = append(lines, local(words))
	}
	if seat.Facade != "" {
		lines = append(lines, msg("card.facade", g.rules.withRole(seat.Role)))
	}
	lines = append(lines, g.powerLines(seat)...)
	for _, k := range g.rules.Cards.Keywords {
		if !seat.stores(k.ID) {
			continue
		}
		if left, timed := g.keywordLeft(seat, k.ID); timed {
			lines = append(lines, msg("card.keyword_timed", With("Keyword", local(k.Name)), withTime(left)))
		} else {
			lines = append(lines, msg("card.keyword", With("Keyword", local(k.Name))))
		}
	}
	lines = append(lines, msg("card.hearts", withCount(g.rules.hearts(seat))))
	if team, ok := g.teammates(seat); ok {
		lines = append(lines, team)
	}
	return lines
}

// powerLines describes each power that seat holds, and what is left of it.
func (g *game) powerLines(seat *Seat) []Text {
	var lines []Text
	v, costly := g.view(), false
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
	for _, o := range g.rules.orders(seat) {
		if !o.Common || v.hold(seat, o.When) {
			add(o.Card, o.Uses, true)
		}
	}
	for _, c := range g.rules.unit(seat.Role).Countermeasures {
		add(c.Card, c.Uses, v.holdOfSelf(seat, c.When))
	}
	if costly {
		lines = append(lines, msg("card.kredits", withCount(g.rules.kredits(seat))))
	}
	return lines
}

// holdOfSelf leaves out the tests of other players, whose outcome is a secret.
func (v *view) holdOfSelf(seat *Seat, tests []cards.Test) bool {
	for i := range tests {
		if tests[i].Filter == cards.Holder && !v.hold(seat, tests[i:i+1]) {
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

// keywordLeft returns how long seat will bear a stored keyword, if anything is due to end it.
func (g *game) keywordLeft(seat *Seat, keyword string) (Ticks, bool) {
	const never = Ticks(math.MaxInt64)
	var left Ticks
	for _, m := range seat.Marks {
		switch t, timed := g.timeLeft(m); {
		case m.Keyword != keyword:
		case timed:
			left = max(left, t)
		case m.Turn:
			left = max(left, g.EpisodeStart+g.rules.Episode-g.Clock)
		default:
			left = never
		}
	}
	for _, a := range g.Delayed {
		if a.Action == cards.RemoveKeyword && a.Target == seat.Number && a.Keyword == keyword {
			left = min(left, a.Due-g.Played)
		}
	}
	return left, left != never
}

func (g *game) help() Menu {
	lines := []Text{msg("help.goal"), msg("honour"), msg("team_chat"), msg("help.board"), msg("help.episodes", withTime(g.rules.Episode))}
	if g.rules.RevealEvery > 0 {
		lines = append(lines, msg("help.reveals", withTime(g.rules.RevealEvery)))
	}
	lines = append(lines, msg("help.scouting", withTime(g.rules.ScoutingFrom)), msg("help.healing"), msg("help.commands"))
	return Menu{Title: msg("help.title"), Lines: lines, Buttons: []Button{{Label: msg("button.card"), Verb: verbMenu}}}
}
