package panel_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/lang"
	"chessuhc/internal/ui/panel"
)

func newView(phase string) api.View {
	v := api.View{
		Status: api.Status{Phase: phase, Players: []api.Player{
			{Name: "Ana", Online: true}, {Name: "Bo", Online: true, Fixed: true}, {Name: ".Cy", Online: true},
			{Name: "Dee", Online: true, Watching: true},
		}},
		Episodes:  api.Episodes{EpisodeSeconds: 900, EpisodeStart: 1200, NextEpisode: 2100}, // shortened during the second
		Connected: 3,
		Camps:     []api.Camp{{ID: "white", Name: "White"}, {ID: "black", Name: "Black"}},
		Roles: []api.Role{
			{ID: "white_king", Card: "king", Camp: "white", Name: "King", Count: 1},
			{ID: "black_king", Card: "king", Camp: "black", Name: "King"},
			{ID: "joker", Card: "joker", Camp: "players", Name: "Joker"},
		},
		Presets: []api.Preset{{Name: "quick", BuiltIn: true}, {Name: "saved_1"}},
		Advice:  []string{"Black has no pieces."},
		Structures: []api.Structure{
			{ID: "tower", Name: "Tower", Enabled: true, Count: 2, DrawsMin: 3, DrawsMax: 5, Loot: []api.LootEntry{
				{Item: "minecraft:arrow", Min: 8, Max: 16, Weight: 30},
				{Item: "minecraft:arrow", Min: 1, Max: 1, Weight: 5},
				{Item: "minecraft:bow", Min: 1, Max: 1, Weight: 5, Enchantments: map[string]int{"minecraft:power": 2}},
			}},
			{ID: "hut"},
		},
	}
	if phase != "idle" && phase != "lobby" {
		v.Seconds, v.Episode = 1500, 2
		v.Players[0] = api.Player{Name: "Ana", Seat: 102, Online: true, Alive: true}
		v.Players[1] = api.Player{Name: "Bo", Seat: 103, Alive: true}
		v.Players[2] = api.Player{Name: ".Cy", Seat: 101, Online: true}
	}
	return v
}

// admin clicks through the panel by label, and stands in for the daemon.
type admin struct {
	t    *testing.T
	view api.View
	hand panel.Stack
	menu *director.Menu
	said string
	done []api.Command
}

func open(t *testing.T, phase, verb string) *admin {
	t.Helper()
	a := &admin{t: t, view: newView(phase)}
	a.send(verb, nil)
	return a
}

func english(t director.Text) string { return lang.Render(lang.English, t) }

func (a *admin) send(verb string, args []string) {
	in := panel.Input{View: a.view, Verb: verb, Args: args}
	if panel.NeedsHand(args) {
		in.Hand = a.hand
	}
	out := panel.Handle(in)
	a.menu = out.Menu
	if out.Say != nil {
		a.said = english(*out.Say)
	}
	if out.Command != nil {
		a.done = append(a.done, *out.Command)
		if s := out.Command.Structure; s != nil {
			a.view.Structures = slices.Clone(a.view.Structures)
			a.view.Structures[slices.IndexFunc(a.view.Structures, func(o api.Structure) bool { return o.ID == s.ID })] = *s
		}
	}
	if out.Next != nil {
		a.send(verb, out.Next)
	}
}

func (a *admin) labels() []string {
	var labels []string
	for _, b := range a.menu.Buttons {
		labels = append(labels, english(b.Label))
	}
	return labels
}

func (a *admin) click(labels ...string) {
	a.t.Helper()
	for _, label := range labels {
		i := slices.Index(a.labels(), label)
		if i < 0 {
			a.t.Fatalf("no button %q among %q", label, a.labels())
		}
		a.send(a.menu.Buttons[i].Verb, a.menu.Buttons[i].Args)
	}
}

func TestHomeOffersWhatThePhaseAllows(t *testing.T) {
	for phase, want := range map[string]string{
		"idle":    "Roles Suggest Presets Structures Start",
		"lobby":   "Roles Suggest Presets Structures Spectators Deal Fresh ground Stop",
		"playing": "Pause Timer Revive Eliminate Refund Heal Substitute Rematch Stop",
		"paused":  "Resume Timer Revive Eliminate Refund Heal Substitute Rematch Stop",
		"ended":   "Revive Rematch Stop",
	} {
		if got := strings.Join(open(t, phase, panel.VerbAdmin).labels(), " "); got != want {
			t.Errorf("%s: got %q, want %q", phase, got, want)
		}
	}
}

func TestLobbyShowsTheTotalAndTheAdvice(t *testing.T) {
	var got []string
	for _, line := range open(t, "lobby", panel.VerbAdmin).menu.Lines {
		got = append(got, english(line))
	}
	want := []string{"The lobby is open.", "Roles: 1. Players: 3.", "Add 2 roles before the deal.", "Black has no pieces."}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestClicksGiveOneCommand(t *testing.T) {
	for _, c := range []struct {
		phase, clicks string
		want          api.Command
	}{
		{"idle", "Start", api.Command{Name: "start"}},
		{"lobby", "Roles>King (Black): 0>7", api.Command{Name: "add", Role: "black_king", Count: 7}},
		{"lobby", "Roles>Joker: 0>Back>King (White): 1>0", api.Command{Name: "add", Role: "white_king"}},
		{"lobby", "Suggest>Confirm", api.Command{Name: "suggest", Apply: true}},
		{"lobby", "Presets>Load quick>Confirm", api.Command{Name: "preset", Action: "load", Preset: "quick"}},
		{"idle", "Presets>Save over saved_1>Cancel>Presets>Save as saved_2", api.Command{Name: "preset", Action: "save", Preset: "saved_2"}},
		{"lobby", "Spectators>Ana: plays", api.Command{Name: "spectate", Player: "Ana"}},
		{"lobby", "Spectators>Dee: watches", api.Command{Name: "spectate", Player: "Dee", Undo: true}},
		{"lobby", "Stop>Cancel>Deal", api.Command{Name: "rolegive"}},
		{"playing", "Pause", api.Command{Name: "pause"}},
		{"paused", "Resume", api.Command{Name: "resume"}},
		{"playing", "Timer>1:20:00>Confirm", api.Command{Name: "timer", Seconds: 4800}},
		{"playing", "Timer>15:00>Cancel>Timer>30:00", api.Command{Name: "timer", Seconds: 1800}},
		{"playing", "Timer>Next episode>Confirm", api.Command{Name: "timer", Seconds: 2100}},
		{"lobby", "Spectators>Bo: fixed role>Confirm", api.Command{Name: "spectate", Player: "Bo"}},
		{"playing", "Stop>Confirm", api.Command{Name: "stop"}},
		{"ended", "Rematch>Confirm", api.Command{Name: "rematch"}},
		{"ended", "Revive>.Cy>Confirm", api.Command{Name: "revive", Player: ".Cy"}},
		{"paused", "Eliminate>Bo (offline)>Confirm", api.Command{Name: "eliminate", Player: "Bo"}},
		{"playing", "Refund>Ana>Confirm", api.Command{Name: "refund", Player: "Ana"}},
		{"playing", "Substitute>Bo (offline)>Dee>Confirm", api.Command{Name: "substitute", Player: "Bo", With: "Dee"}},
	} {
		t.Run(c.clicks, func(t *testing.T) {
			a := open(t, c.phase, panel.VerbAdmin)
			a.click(strings.Split(c.clicks, ">")...)
			if diff := cmp.Diff([]api.Command{c.want}, a.done); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestOptionalPlayersFlagsAndTyping(t *testing.T) {
	specs := api.Specs
	t.Cleanup(func() { api.Specs = specs })
	refund, _ := api.Find("refund")
	refund.Confirm, refund.Args = nil, slices.Clone(refund.Args)
	refund.Args[0].Optional = true
	refund.Flags = []api.Flag{{Name: "undo", Field: func(c *api.Command) *bool { return &c.Undo }}}
	api.Specs = []api.Spec{refund, {Name: "stop", During: refund.During, Args: []api.Arg{{Field: "role"}}}}

	a := open(t, "playing", panel.VerbAdmin)
	if got := a.labels(); !slices.Equal(got, []string{"Refund"}) {
		t.Errorf("a menu takes no typing, yet offers %q", got)
	}
	a.click("Refund", english(refund.Words("any")), "Confirm", "Refund", "Ana", english(refund.Words("undo")))
	if diff := cmp.Diff([]api.Command{{Name: "refund"}, {Name: "refund", Player: "Ana", Undo: true}}, a.done); diff != "" {
		t.Error(diff)
	}
}

func TestEditAStructure(t *testing.T) {
	a := open(t, "lobby", panel.VerbStructures)
	a.hand = panel.Stack{Item: "minecraft:diamond", Count: 3}
	a.click("Tower: 2", "Enabled: yes", "Announced: no", "Count: 2", "16", "Min draws: 3", "9", "Max draws: 9", "12")
	a.click("arrow ×1", "Delete", "Confirm")
	a.click("arrow ×8-16", "Max: 16", "4", "Weight: 30", "50", "Back")
	a.click("Add the item in hand", "Min: 1", "2", "Back", "Back", "Tower: off")
	want := api.Structure{ID: "tower", Name: "Tower", Count: 16, Announce: true, DrawsMin: 9, DrawsMax: 12, Loot: []api.LootEntry{
		{Item: "minecraft:arrow", Min: 4, Max: 4, Weight: 50},
		newView("lobby").Structures[0].Loot[2],
		{Item: "minecraft:diamond", Min: 2, Max: 3, Weight: 10},
	}}
	if diff := cmp.Diff(want, a.view.Structures[0]); diff != "" {
		t.Error(diff)
	}
}

func TestAnEmptyHandAddsNothing(t *testing.T) {
	a := open(t, "idle", panel.VerbAdmin)
	a.click("Structures", "hut: off", "Add the item in hand")
	if len(a.done) > 0 || !strings.Contains(a.said, "main hand") {
		t.Errorf("did %v and said %q", a.done, a.said)
	}
}

func TestAStaleButtonDoesNothing(t *testing.T) {
	swapArrows := func(v *api.View) { loot := v.Structures[0].Loot; loot[0], loot[1] = loot[1], loot[0] }
	for name, c := range map[string]struct {
		phase, before string
		change        func(*api.View)
		last          string
	}{
		"stop after the deal":  {"lobby", "Stop", func(v *api.View) { *v = newView("playing") }, "Confirm"},
		"stop the next game":   {"playing", "Stop", func(v *api.View) { v.LastGame = "1" }, "Confirm"},
		"count after the deal": {"lobby", "Roles>Joker: 0", func(v *api.View) { *v = newView("playing") }, "1"},
		"role removed":         {"lobby", "Roles>Joker: 0", func(v *api.View) { v.Roles = v.Roles[:2] }, "1"},
		"seat changed hands":   {"playing", "Eliminate>Ana", func(v *api.View) { v.Players[0].Name = "Eve" }, "Confirm"},
		"name changed seats":   {"playing", "Eliminate>Ana", func(v *api.View) { v.Players[0].Seat = 104 }, "Confirm"},
		"already captured":     {"playing", "Refund>Ana", func(v *api.View) { v.Players[0].Alive = false }, "Confirm"},
		"another newcomer":     {"playing", "Substitute>Ana>Dee", func(v *api.View) { v.Players[3].Name = "Eve" }, "Confirm"},
		"delete a moved entry": {"idle", "Structures>Tower: 2>arrow ×1>Delete", swapArrows, "Confirm"},
		"weigh a moved entry":  {"idle", "Structures>Tower: 2>arrow ×1>Weight: 5", swapArrows, "10"},
		"structure removed":    {"idle", "Structures>hut: off", func(v *api.View) { v.Structures = v.Structures[:1] }, "Enabled: no"},
	} {
		t.Run(name, func(t *testing.T) {
			a := open(t, c.phase, panel.VerbAdmin)
			a.click(strings.Split(c.before, ">")...)
			c.change(&a.view)
			a.click(c.last)
			if len(a.done) > 0 || !strings.Contains(a.said, "nothing was done") || a.menu == nil {
				t.Errorf("did %v, said %q and showed %v", a.done, a.said, a.menu)
			}
		})
	}
}

func TestEveryPageIsTranslatedAndLeavesTheViewAlone(t *testing.T) {
	for _, phase := range []string{"idle", "lobby", "playing", "paused", "ended"} {
		view := newView(phase)
		seen := map[string]bool{}
		for queue := [][]string{nil}; len(queue) > 0; queue = queue[1:] {
			if key := strings.Join(queue[0], " "); !seen[key] {
				seen[key] = true
				out := panel.Handle(panel.Input{View: view, Verb: panel.VerbAdmin, Args: queue[0]})
				queue = append(queue, checkOutcome(t, key, out)...)
			}
		}
		if diff := cmp.Diff(newView(phase), view); diff != "" {
			t.Errorf("%s: the view changed: %s", phase, diff)
		}
	}
}

// checkOutcome returns the args of every click that can follow.
func checkOutcome(t *testing.T, page string, out panel.Outcome) (next [][]string) {
	t.Helper()
	var texts []director.Text
	if out.Say != nil {
		texts = append(texts, *out.Say)
	}
	if out.Menu != nil {
		texts = append(append(texts, out.Menu.Title), out.Menu.Lines...)
		for _, b := range out.Menu.Buttons {
			texts, next = append(texts, b.Label, b.Hint), append(next, b.Args)
		}
		if len(next) == 0 {
			t.Errorf("%q has no button, which a dialog needs", page)
		}
	}
	for _, text := range texts {
		en, fr := english(text), lang.Render(lang.French, text)
		if strings.Contains(en+fr, lang.Missing) || strings.Contains(en+fr, "<no value>") {
			t.Errorf("%q shows %q and %q", page, en, fr)
		}
	}
	return append(next, out.Next)
}
