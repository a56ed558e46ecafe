package scenario

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/lang"
)

// english keeps to one line, since a blank one would end an expected output.
func english(t director.Text) string {
	return strings.Join(strings.Fields(lang.Render(lang.English, t)), " ")
}

func (w *world) printf(format string, args ...any) {
	w.output = append(w.output, strings.TrimRight(fmt.Sprintf(format, args...), " "))
}

func (w *world) name(id director.UUID) string { return w.player(id).name }

func (w *world) print(intent director.Intent) {
	switch in := intent.(type) {
	case director.Tell:
		w.printTell(in)
	case director.Show:
		w.printMenu(in.To, in.Menu)
	case director.Sound:
		w.printSound(in)
	case director.Move:
		w.printf("move %s to %s", w.name(in.Player), place(in.To))
	case director.Give:
		w.printf("give %s %s", w.name(in.Player), w.gift(in))
	case director.Heal:
		w.printf("heal %s %g", w.name(in.Player), in.Hearts)
	case director.Hurt:
		if in.By == "" {
			w.printf("hurt %s %g", w.name(in.Player), in.Hearts)
		} else {
			w.printf("hurt %s %g by %s", w.name(in.Player), in.Hearts, w.name(in.By))
		}
	case director.Drop:
		w.printf("drop the items of %s on %s", w.name(in.Player), place(in.To))
	case director.Kick:
		w.printf("kick %s: %s", w.name(in.Player), english(in.Reason))
	case director.Refuse:
		w.refusal = cmp.Or(w.refusal, english(in.Reason))
		w.printf("refuse: %s", english(in.Reason))
	case director.Advise:
		w.printf("advise: %s", english(in.Text))
	case director.Moment:
		if w.history {
			w.printMoment(in)
		}
	}
}

func (w *world) printTell(t director.Tell) {
	text := english(t.Text)
	if t.Buttons != nil {
		text += " " + labels(t.Buttons)
	}
	switch {
	case t.Tone == director.ToneCountdown:
		if w.sounds {
			w.printf("countdown: %s", text)
		}
	case t.To.Everyone:
		w.printf("announce: %s", text)
	case t.To.Host:
		w.printf("host: %s", text)
	case t.Tone == director.ToneRefusal:
		w.refusal = cmp.Or(w.refusal, text)
		w.printf("refuse %s: %s", w.name(t.To.Player), text)
	case t.Tone == director.ToneBanner:
		w.printf("title %s: %s", w.name(t.To.Player), text)
	default:
		w.printf("tell %s: %s", w.name(t.To.Player), text)
	}
}

func (w *world) printSound(s director.Sound) {
	switch id := strings.TrimPrefix(s.ID, "minecraft:"); {
	case !w.sounds:
	case s.To.Everyone:
		w.printf("sound: %s", id)
	default:
		w.printf("sound %s: %s", w.name(s.To.Player), id)
	}
}

const squares = director.Side * director.Side

func (w *world) printMenu(to director.UUID, menu director.Menu) {
	w.printf("menu %s: %s", w.name(to), english(menu.Title))
	for _, line := range menu.Lines {
		w.printf("  %s", english(line))
	}
	if menu.Board {
		w.printBoard(menu.Buttons[:squares])
		menu.Buttons = menu.Buttons[squares:]
	}
	if len(menu.Buttons) > 0 {
		w.printf("  %s", labels(menu.Buttons))
	}
}

// printBoard prints the ranks, then the tooltips. A letter stands for the border's colours.
func (w *world) printBoard(buttons []director.Button) {
	for rank := range slices.Chunk(buttons, director.Side) {
		line := ""
		for _, b := range rank {
			line += " " + cmp.Or(map[string]string{"red": "r", "gold": "o"}[b.Color], english(b.Label))
		}
		w.printf(" %s", line)
	}
	for _, b := range buttons {
		if hint := english(b.Hint); hint != "" {
			w.printf("  %s: %s", b.Args[0], hint)
		}
	}
}

func (w *world) printMoment(m director.Moment) {
	line := fmt.Sprintf("history %s %s", clock(m.Clock), m.Kind)
	for _, field := range []struct {
		key   string
		value any
	}{
		{"seat", m.Seat}, {"target", m.Target}, {"role", m.Role}, {"camp", m.Camp}, {"card", m.Card},
		{"square", m.Square}, {"name", m.Name}, {"number", m.Number}, {"failed", m.Failed}, {"reason", m.Reason},
	} {
		if v := field.value; v != 0 && v != "" && v != false {
			line += fmt.Sprintf(" %s=%v", field.key, v)
		}
	}
	w.printf("%s", line)
}

func labels(buttons []director.Button) string {
	words := make([]string, len(buttons))
	for i, b := range buttons {
		words[i] = "[" + english(b.Label) + "]"
	}
	return strings.Join(words, " ")
}

func clock(t director.Ticks) string {
	s := t / director.Second
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

func place(to director.Place) string {
	spot := fmt.Sprintf("%g,%g,%g", to.Spot.X, to.Spot.Y, to.Spot.Z)
	switch {
	case len(to.Areas) > 0:
		areas := make([]string, len(to.Areas))
		for i, a := range to.Areas {
			areas[i] = fmt.Sprintf("%d,%d..%d,%d", a.MinX, a.MinZ, a.MaxX, a.MaxZ)
		}
		return "random ground in " + strings.Join(areas, " ")
	case to.Within > 0:
		return fmt.Sprintf("safe ground within %g of %s", to.Within, spot)
	}
	return spot
}

// gift spells out all but the config's kit.
func (w *world) gift(g director.Give) string {
	switch list := items(g.Items); {
	case !g.Fresh:
		return list
	case list == items(w.rules.Kit):
		return "the kit"
	default:
		return "a kit of " + list
	}
}

func items(list []cards.Item) string {
	short := func(id string) string { return strings.TrimPrefix(id, "minecraft:") }
	words := make([]string, len(list))
	for i, item := range list {
		words[i] = fmt.Sprintf("%d %s", item.Count, short(item.ID))
		for _, id := range slices.Sorted(maps.Keys(item.Enchantments)) {
			words[i] += fmt.Sprintf(" %s=%d", short(id), item.Enchantments[id])
		}
	}
	return strings.Join(words, ", ")
}
