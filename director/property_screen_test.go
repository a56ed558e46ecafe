package director_test

import (
	"slices"
	"strings"
	"unicode/utf8"

	. "chessuhc/director" //nolint:revive // the tests read like the package itself
	"chessuhc/internal/lang"
)

// The rules that always hold of what players see and hear.

func (g *randomGame) checkTell(t Tell) {
	g.checkText(t.Text)
	if t.Buttons != nil && (t.To.Player == "" || t.Stamp == "") {
		g.t.Fatalf("buttons for nobody: %+v", t)
	}
	if p, _ := g.state.Person(t.To.Player); !p.HideHUD {
		return
	}
	said := lang.Render(lang.English, t.Text)
	for _, b := range t.Buttons {
		said += lang.Render(lang.English, b.Label)
	}
	for _, role := range g.rules.Cards.Roles() {
		if strings.Contains(said, role.Unit.Name["en"]) || strings.Contains(said, role.Nation.Name["en"]) {
			g.t.Fatalf("a stream is shown %q", said)
		}
	}
}

func (g *randomGame) checkMenu(menu Menu) {
	g.checkText(Text{List: append(slices.Clone(menu.Lines), menu.Title)})
	buttons := menu.Buttons
	if menu.Board {
		for i, b := range buttons[:Side*Side] {
			if q := (Square{File: i % Side, Rank: i / Side}); b.Args[0] != q.String() || utf8.RuneCountInString(b.Label.Plain) != 1 {
				g.t.Fatalf("%v is drawn as %+v", q, b)
			}
		}
	}
	for _, b := range buttons {
		g.checkText(Text{List: []Text{b.Label, b.Hint}})
	}
}

// checkSound wants a message beside each sound, which then tells nothing more.
func (g *randomGame) checkSound(sound Sound, intents []Intent) {
	if p, _ := g.state.Person(sound.To.Player); slices.Contains(g.rules.Cards.Sounds(), sound.ID) || p.HideHUD && g.rules.Cards.Sounds() != nil {
		return // a card's own, or what stands in for it
	}
	if !slices.ContainsFunc(intents, func(in Intent) bool {
		t, ok := in.(Tell)
		return ok && (t.To == sound.To || t.To.Everyone && g.state.Phase != Playing)
	}) {
		g.t.Fatalf("%+v comes with no message", sound)
	}
}

func (g *randomGame) checkScreens() {
	standings := Standings(g.rules, g.state)
	for _, st := range standings {
		seat, _ := g.state.SeatOf(st.Player)
		h, d := st.HUD, st.HUD.Details
		g.checkText(h.Text(g.rules))
		followed := slices.IndexFunc(standings, func(other Standing) bool { return other.Player == st.Watching })
		switch {
		case st.Item != seat.Alive:
			g.t.Fatalf("the item is not with the living: %+v", st)
		case h.Shown && (d.Strength != st.Strength || d.Speed != st.Speed || d.Resistance != st.Resistance):
			g.t.Fatalf("the HUD has other figures: %+v", st)
		case h.Pointing && (!st.Live || h.Bearing < 0 || h.Bearing > 359 || d.Blocks <= 0 || d.Goal == h.Square):
			g.t.Fatalf("a wrong arrow: %+v", st)
		case st.Watching != "" && (st.Mode != Spectator || followed < 0 || standings[followed].Mode == Spectator || !standings[followed].Online):
			g.t.Fatalf("watching in vain: %+v", st)
		}
	}
}
