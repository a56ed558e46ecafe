package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chessuhc/director"
)

func (w *world) standings(names []string) error {
	all := director.Standings(&w.rules, w.state)
	if len(names) == 0 {
		for _, st := range all {
			w.printStanding(st)
		}
	}
	for _, name := range names {
		p, err := w.named(name)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(all, func(st director.Standing) bool { return st.Player == p.id }); i >= 0 {
			w.printStanding(all[i])
		} else {
			w.printf("%s: unknown", name)
		}
	}
	return nil
}

// printStanding leaves out whatever is as usual.
func (w *world) printStanding(st director.Standing) {
	var words []string
	add := func(when bool, word string) {
		if when {
			words = append(words, word)
		}
	}
	seat, seated := w.state.SeatOf(st.Player)
	add(seated, seat.Camp+" "+seat.Role)
	add(seat.Facade != "", "as "+seat.Facade)
	add(st.HUD.Square != "", "on "+st.HUD.Square)
	add(st.Hearts != 10, fmt.Sprintf("hearts=%d", st.Hearts))
	add(st.Strength != 0, fmt.Sprintf("strength=%+d%%", st.Strength))
	add(st.Speed != 0, fmt.Sprintf("speed=%+d%%", st.Speed))
	add(st.Resistance != 0, fmt.Sprintf("resistance=%d%%", st.Resistance))
	add(st.Potions != "", strings.ReplaceAll(string(st.Potions), "minecraft:", ""))
	add(st.Mode != director.Survival, cmp.Or(string(st.Mode), "free"))
	add(st.Immune, "immune")
	add(st.Harmless, "harmless")
	add(st.Held, "held")
	add(st.NoFall, "no-fall")
	add(st.Blind, "blind")
	add(st.Glowing, "glowing")
	add(st.KeepItems, "keeps-items")
	add(!st.Online, "offline")
	add(!st.HUD.Shown && w.state.Seats != nil, "no-hud")
	if st.Watching != "" {
		words = append(words, "watching "+w.name(st.Watching))
	}
	add(st.Language != "", "lang="+st.Language)
	w.printf("%s: %s", st.Name, strings.Join(words, " "))
}

// hud prints what follows the clock on some players' action bars, with the yaw of the arrow.
func (w *world) hud(names []string) error {
	all := director.Standings(&w.rules, w.state)
	for _, name := range names {
		p, err := w.connected(name)
		if err != nil {
			return err
		}
		switch h := all[slices.IndexFunc(all, func(st director.Standing) bool { return st.Player == p.id })].HUD; {
		case !h.Shown:
			w.printf("hud %s: hidden", name)
		case h.Pointing:
			w.printf("hud %s: %s yaw=%d", name, english(h.Text(&w.rules)), h.Bearing)
		default:
			w.printf("hud %s: %s", name, english(h.Text(&w.rules)))
		}
	}
	return nil
}

func (w *world) scenery([]string) error {
	s := director.SceneryOf(&w.rules, w.state)
	switch b := s.Border; {
	case b.Left > 0 && b.Target > b.Size:
		w.printf("border %.0f, widening to %.0f in %s", b.Size, b.Target, clock(b.Left))
	case b.Left > 0:
		w.printf("border %.0f, closing to %.0f in %s", b.Size, b.Target, clock(b.Left))
	case b.Size > 0:
		w.printf("border %.0f", b.Size)
	default:
		w.printf("no border")
	}
	if !s.PvP {
		w.printf("no pvp")
	}
	for _, p := range s.Platforms {
		kind := "lobby"
		if p.Duel {
			kind = "duel"
		}
		w.printf("%s platform at %d,%d,%d radius %d", kind, p.X, p.Y, p.Z, p.Radius)
	}
	return nil
}

func (w *world) status([]string) error {
	switch s := w.state; {
	case s.Seats == nil:
		w.printf("%s, %d to seat", s.Phase, s.Playable())
	case s.Winner != "":
		w.printf("%s at %s, episode %d, winner %s", s.Phase, clock(s.Clock), s.Episode, s.Winner)
	default:
		w.printf("%s at %s, episode %d", s.Phase, clock(s.Clock), s.Episode)
	}
	return nil
}
