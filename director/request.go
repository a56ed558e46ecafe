package director

import "fmt"

// requests answers players' triggers and clicks, and owns Person.Language and HideHUD.
type requests struct {
	*table
	briefing  *briefing
	scouting  *scouting
	powers    *powers
	roleCards *roleCards
	clicks    *clicks
	charts    *charts
	journals  *journals
	notes     *notes
	watchers  *watchers
}

// asker is a Request and who made it. The seat is nil for someone who has none.
type asker struct {
	Request
	person *Person
	seat   *Seat
	aim    *Seat // of a click with the power item; may be nil
}

// verbs serves each verb that is no card's, or returns why not.
var verbs = map[string]func(*requests, asker) *Text{
	verbMenu:    func(r *requests, a asker) *Text { return r.roleCards.serve(a) },
	verbHelp:    func(r *requests, a asker) *Text { r.show(a.Player, help(r.rules)); return nil },
	verbRole:    (*requests).role,
	verbPlayer:  (*requests).team,
	verbHUD:     (*requests).hud,
	verbLang:    (*requests).language,
	verbPower:   func(r *requests, a asker) *Text { return r.inGame(a, r.clicks.serve) },
	verbBoard:   func(r *requests, a asker) *Text { return r.inGame(a, r.charts.serve) },
	verbJournal: func(r *requests, a asker) *Text { return r.inGame(a, r.journals.serve) },
	verbNotes:   func(r *requests, a asker) *Text { return r.inGame(a, r.notes.serve) },
	verbWatch:   func(r *requests, a asker) *Text { return r.inGame(a, r.watchers.serve) },
}

// serve answers ev, which aims at a player or at nobody.
func (r *requests) serve(ev Request, aim UUID) {
	if !r.online(ev.Player) {
		return
	}
	ev = r.rules.route(ev)
	answer, ok := verbs[ev.Verb]
	if !ok {
		answer = (*requests).power
	}
	if refused := answer(r, asker{ev, r.person(ev.Player), r.seatOf(ev.Player), r.seatOf(aim)}); refused != nil {
		r.out.tell(ev.Player, ToneRefusal, *refused)
	}
}

// click answers the power item. With the setting off, one that a player has crafted does nothing.
func (r *requests) click(ev Use) {
	request := Request{Player: ev.Player, Verb: verbPower, Number: 1, Grounded: ev.Grounded}
	if ev.Sneaking || r.phase() == Ended {
		request.Verb = verbMenu
	}
	if r.rules.PowerItem {
		r.serve(request, ev.Aim)
	}
}

// inGame serves a verb that needs a game, running or ended. It refuses an answer to an old menu.
func (r *requests) inGame(a asker, serve func(asker) *Text) *Text {
	switch {
	case len(r.state.Seats) == 0:
		return new(r.briefing.situation(a.person))
	case len(a.Args) > 0 && a.Stamp != r.state.stamp(a.seat):
		return refusal("refused.stale")
	}
	return serve(a)
}

// power serves the verbs that can cost something, so it refuses a button of an old menu.
func (r *requests) power(a asker) *Text {
	switch o := r.rules.Cards.FindOrder(a.Verb); {
	case a.Number == 0 && a.Stamp != r.state.stamp(a.seat):
		return refusal("refused.stale")
	case o != nil:
		return r.powers.request(a.seat, o, a.Request)
	case a.Verb == verbPosition:
		return r.scouting.position(a.seat, a.Request)
	}
	return refusal("refused.unknown")
}

// stamp names the game, seat, role and façade that a menu was made for.
func (s *State) stamp(seat *Seat) string {
	if seat == nil {
		return fmt.Sprint(s.Game)
	}
	return fmt.Sprint(s.Game, "/", seat.Number, "/", seat.Role, "/", seat.Facade)
}

func (r *requests) reply(a asker, lines ...Text) *Text {
	for _, line := range lines {
		r.out.tell(a.Player, ToneInfo, line)
	}
	return nil
}

// confide answers with a secret that a asked for. A streamer gets it as a menu, which from 1.21.6 is not in chat.
func (r *requests) confide(a asker, lines ...Text) *Text {
	if !a.person.HideHUD {
		return r.reply(a, lines...)
	}
	r.show(a.Player, Menu{Title: msg("title"), Lines: lines, Buttons: []Button{cardButton}})
	return nil
}

func (r *requests) role(a asker) *Text {
	if a.seat == nil {
		return r.reply(a, r.briefing.situation(a.person))
	}
	return r.confide(a, r.briefing.identity(a.seat))
}

func (r *requests) team(a asker) *Text {
	switch {
	case r.phase() == Ended:
		return r.confide(a, r.briefing.cast()...)
	case a.seat == nil || !a.seat.Alive:
		return cannotAct(r.phase(), a.seat)
	}
	if team, ok := r.briefing.teammates(a.seat); ok {
		return r.confide(a, team)
	} else if a.person.HideHUD {
		return r.confide(a, msg("team.unknown"))
	}
	return refusal("team.unknown")
}

// The Args of the HUD's button. It says which way, so that an old one does what its label says.
const (
	showHUD = "show"
	hideHUD = "hide"
)

// hudButton shows a HUD that is hidden, and hides one that is not.
func hudButton(hidden bool) Button {
	if hidden {
		return Button{Label: msg("button.show_hud"), Verb: verbHUD, Args: []string{showHUD}}
	}
	return Button{Label: msg("button.hide_hud"), Verb: verbHUD, Args: []string{hideHUD}}
}

func (r *requests) hud(a asker) *Text {
	hide := !a.person.HideHUD
	if len(a.Args) > 0 {
		hide = a.Args[0] == hideHUD
	}
	if a.person.HideHUD = hide; hide {
		return r.reply(a, msg("hud.hidden"))
	}
	return r.reply(a, msg("hud.shown"))
}

// languages are what a player can choose, each named in itself.
var languages = []struct{ code, name string }{{"en", "English"}, {"fr", "Français"}}

func (r *requests) language(a asker) *Text {
	menu := Menu{Title: msg("button.lang")}
	for _, l := range languages {
		if a.arg(0) == l.code {
			a.person.Language = l.code
			r.out.tell(a.Player, ToneGood, msg("language", withName(l.name)))
			return nil
		}
		menu.Buttons = append(menu.Buttons, Button{Label: Plain(l.name), Verb: verbLang, Args: []string{l.code}})
	}
	r.show(a.Player, menu)
	return nil
}
