package director

import "fmt"

// requests answers players' triggers and clicks, and owns Person.Language and HideHUD.
type requests struct {
	*table
	briefing  *briefing
	scouting  *scouting
	powers    *powers
	roleCards *roleCards
}

// asker is a Request and who made it. The seat is nil for someone who has none.
type asker struct {
	Request
	person *Person
	seat   *Seat
}

// verbs serves each verb that costs nothing, or returns why not.
var verbs = map[string]func(*requests, asker) *Text{
	verbMenu:   func(r *requests, a asker) *Text { return r.show(a, r.roleCards.of(a.person, a.seat)) },
	verbHelp:   func(r *requests, a asker) *Text { return r.show(a, help(r.rules)) },
	verbRole:   (*requests).role,
	verbPlayer: (*requests).team,
	verbHUD:    (*requests).hud,
	verbLang:   (*requests).language,
}

func (r *requests) serve(ev Request) {
	if !r.online(ev.Player) {
		return
	}
	ev = r.rules.route(ev)
	answer, free := verbs[ev.Verb]
	if !free {
		answer = (*requests).power
	}
	if refused := answer(r, asker{ev, r.person(ev.Player), r.seatOf(ev.Player)}); refused != nil {
		r.out.tell(ev.Player, ToneRefusal, *refused)
	}
}

func (r *requests) click(ev Use) {
	request := Request{Player: ev.Player, Verb: verbPower, Number: 1, Grounded: ev.Grounded}
	if ev.Sneaking {
		request.Verb = verbMenu
	}
	r.serve(request)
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

func (r *requests) show(a asker, menu Menu) *Text {
	menu.Stamp = r.state.stamp(a.seat)
	r.out.emit(Show{To: a.Player, Menu: menu})
	return nil
}

func (r *requests) reply(a asker, lines ...Text) *Text {
	for _, line := range lines {
		r.out.tell(a.Player, ToneInfo, line)
	}
	return nil
}

func (r *requests) role(a asker) *Text {
	if a.seat == nil {
		return r.reply(a, r.briefing.situation(a.person))
	}
	return r.reply(a, r.briefing.identity(a.seat))
}

func (r *requests) team(a asker) *Text {
	switch {
	case r.phase() == Ended:
		return r.reply(a, r.briefing.cast()...)
	case a.seat == nil || !a.seat.Alive:
		return cannotAct(r.phase(), a.seat)
	}
	if team, ok := r.briefing.teammates(a.seat); ok {
		return r.reply(a, team)
	}
	return refusal("team.unknown")
}

// The Args of the HUD's button. It says which way, so that an old one does what its label says.
const (
	showHUD = "show"
	hideHUD = "hide"
)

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
		if len(a.Args) > 0 && a.Args[0] == l.code {
			a.person.Language = l.code
			r.out.tell(a.Player, ToneGood, msg("language", withName(l.name)))
			return nil
		}
		menu.Buttons = append(menu.Buttons, Button{Label: Plain(l.name), Verb: verbLang, Args: []string{l.code}})
	}
	return r.show(a, menu)
}
