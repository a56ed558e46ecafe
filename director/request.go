package director

import (
	"fmt"

	"chessuhc/director/cards"
)

// The verbs that are not cards.
const (
	verbMenu     = "menu"
	verbRole     = "role"
	verbPosition = "position"
	verbPlayer   = "player"
	verbHUD      = "hud"
	verbLang     = "lang"
	verbHelp     = "help"
)

// languages are what a player can choose, each named in itself.
var languages = []struct{ code, name string }{{"en", "English"}, {"fr", "Français"}}

func (g *game) request(ev Request) {
	p := g.person(ev.Player)
	if p == nil || !p.Online {
		return
	}
	if refused := g.answer(p, g.seatOf(p.Player), ev); refused != nil {
		g.tell(p.Player, ToneRefusal, *refused)
	}
}

// answer serves a request, or says why not. Seat is nil for someone who has none.
func (g *game) answer(p *Person, seat *Seat, ev Request) *Text {
	switch ev.Verb {
	case verbMenu:
		g.show(p.Player, g.roleCard(p, seat))
	case verbRole:
		if seat == nil {
			g.tell(p.Player, ToneInfo, g.situation(p))
		} else {
			g.tell(p.Player, ToneInfo, g.identity(seat))
		}
	case verbPlayer:
		return g.listTeam(p, seat)
	case verbHUD:
		g.setHUD(p, ev.Args)
	case verbLang:
		g.setLanguage(p, ev.Args)
	case verbHelp:
		g.show(p.Player, g.help())
	default:
		return g.power(p, seat, ev)
	}
	return nil
}

// power serves the verbs that can cost something, which an old button must not.
func (g *game) power(p *Person, seat *Seat, ev Request) *Text {
	if ev.Number == 0 && ev.Stamp != g.stamp(p.Player) {
		return refusal("refused.stale")
	}
	if ev.Verb == verbPosition {
		return g.position(seat, ev)
	}
	if o := g.rules.Cards.FindOrder(ev.Verb); o != nil {
		return g.order(seat, o, ev)
	}
	return refusal("refused.unknown")
}

// stamp names the game, seat, role and façade that a menu was made for.
func (g *game) stamp(player UUID) string {
	if seat := g.seatOf(player); seat != nil {
		return fmt.Sprint(g.Game, "/", seat.Number, "/", seat.Role, "/", seat.Facade)
	}
	return fmt.Sprint(g.Game)
}

func (g *game) show(player UUID, menu Menu) {
	menu.Stamp = g.stamp(player)
	g.emit(Show{To: player, Menu: menu})
}

// situation says why p has no role.
func (g *game) situation(p *Person) Text {
	switch {
	case !SafeName(p.Name):
		return msg("bad_name")
	case g.Phase == Idle:
		return msg("refused.no_game")
	case g.Phase == Lobby && !p.Spectator:
		return msg("lobby.welcome")
	}
	return msg("refused.spectator")
}

func (g *game) listTeam(p *Person, seat *Seat) *Text {
	if g.Phase == Ended {
		for _, line := range g.cast() {
			g.tell(p.Player, ToneInfo, line)
		}
		return nil
	}
	if seat == nil || !seat.Alive {
		return g.cannotAct(seat)
	}
	team, ok := g.teammates(seat)
	if !ok {
		return refusal("team.unknown")
	}
	g.tell(p.Player, ToneInfo, team)
	return nil
}

// The Args of the HUD's button. It says which way, so that an old one does what its label says.
const (
	showHUD = "show"
	hideHUD = "hide"
)

func (g *game) setHUD(p *Person, args []string) {
	hide := !p.HideHUD
	if len(args) > 0 {
		hide = args[0] == hideHUD
	}
	p.HideHUD, g.changed = hide, true
	if hide {
		g.tell(p.Player, ToneInfo, msg("hud.hidden"))
	} else {
		g.tell(p.Player, ToneInfo, msg("hud.shown"))
	}
}

func (g *game) setLanguage(p *Person, args []string) {
	menu := Menu{Title: msg("button.lang")}
	for _, l := range languages {
		if len(args) > 0 && args[0] == l.code {
			p.Language, g.changed = l.code, true
			g.tell(p.Player, ToneGood, msg("language", withName(l.name)))
			return
		}
		menu.Buttons = append(menu.Buttons, Button{Label: Plain(l.name), Verb: verbLang, Args: []string{l.code}})
	}
	g.show(p.Player, menu)
}

// position tells seat its own square, or another player's.
func (g *game) position(seat *Seat, ev Request) *Text {
	if seat == nil || !seat.Alive {
		return g.cannotAct(seat)
	}
	params := []cards.Param{{Type: cards.UnitTarget, Required: true}}
	args, refused := g.argsOf(verbPosition, params, ev)
	if refused != nil {
		g.tell(seat.Player, ToneRefusal, *refused)
	}
	if len(args) == 0 || args[0] == fmt.Sprint(seat.Number) {
		args = nil
		g.tell(seat.Player, ToneInfo, g.ownSquare(seat))
	}
	if refused := g.cannotScout(seat); refused != nil {
		if args == nil {
			return nil
		}
		return refused
	}
	f := form{game: g, seat: seat, verb: verbPosition, title: msg("scouting.title"), params: params, args: args, offline: true}
	if done, refused := f.fill(); !done {
		return refused
	}
	seat.Scouted = true
	g.note(Moment{Kind: MomentScout, Seat: seat.Number, Target: f.unit.Number, Square: g.SquareOf(*f.unit).String()})
	g.tell(seat.Player, ToneGood, g.whereabouts(f.unit))
	return nil
}

func (g *game) ownSquare(seat *Seat) Text {
	if seat.Adrift {
		return msg("position.landing")
	}
	return msg("position.own", withSquare(g.SquareOf(*seat)))
}

func (g *game) cannotScout(seat *Seat) *Text {
	switch refused := g.cannotAct(seat); {
	case refused != nil:
		return refused
	case g.Clock < g.rules.ScoutingFrom:
		return refusal("scouting.closed", withTime(g.rules.ScoutingFrom))
	case seat.Scouted:
		return refusal("scouting.spent")
	}
	return nil
}
