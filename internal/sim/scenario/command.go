package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"chessuhc/director"
)

const many = 1 << 20

// command is one word of the script language.
type command struct {
	usage    string // of its arguments
	min, max int
	run      func(w *world, args []string) error
}

var commands = map[string]command{
	"start":      {"[seed=N] [NAME=ROLE[@PLACE]...]", 0, many, (*world).start},
	"add":        {"ROLE COUNT", 2, 2, (*world).add},
	"assign":     {"NAME [ROLE]", 1, 2, act(func(a []string) director.Event { return director.Assign{Player: a[0], Role: strings.Join(a[1:], "")} })},
	"spectate":   {"NAME [undo]", 1, 2, (*world).spectate},
	"rolegive":   {"[seed=N]", 0, 1, (*world).rolegive},
	"timer":      {"SECONDS", 1, 1, (*world).timer},
	"stop":       {"", 0, 0, always(director.Stop{})},
	"pause":      {"", 0, 0, always(director.Pause{})},
	"resume":     {"", 0, 0, always(director.Resume{})},
	"rematch":    {"", 0, 0, always(director.Rematch{})},
	"revive":     {"NAME", 1, 1, act(func(a []string) director.Event { return director.Revive{Player: a[0]} })},
	"eliminate":  {"NAME", 1, 1, act(func(a []string) director.Event { return director.Eliminate{Player: a[0]} })},
	"refund":     {"NAME", 1, 1, act(func(a []string) director.Event { return director.Refund{Player: a[0]} })},
	"substitute": {"NAME NEWCOMER", 2, 2, act(func(a []string) director.Event { return director.Substitute{Player: a[0], With: a[1]} })},
	"reload":     {"SECTION", 1, 1, (*world).reload},

	"tick":    {"[TIME]", 0, 1, (*world).tick},
	"outage":  {"TIME", 1, 1, (*world).outage},
	"restart": {"", 0, 0, always(director.Restarted{})},

	"join":    {"NAME...", 1, many, (*world).join},
	"leave":   {"NAME...", 1, many, (*world).leave},
	"rename":  {"NAME NEW_NAME", 2, 2, (*world).rename},
	"place":   {"NAME@PLACE...", 1, many, (*world).place},
	"hit":     {"ATTACKER VICTIM [sword|bow]", 2, 3, (*world).hit},
	"kill":    {"KILLER VICTIM", 2, 2, (*world).kill},
	"die":     {"NAME", 1, 1, (*world).kill},
	"trigger": {"NAME VERB [NUMBER|TARGET] [airborne]", 2, 4, (*world).trigger},
	"click":   {"NAME LABEL", 2, many, (*world).click},

	"standings": {"[NAME...]", 0, many, (*world).standings},
	"scenery":   {"", 0, 0, (*world).scenery},
	"status":    {"", 0, 0, (*world).status},
	"history":   {"", 0, 0, func(w *world, _ []string) error { w.history = true; return nil }},
}

func (w *world) run(name string, args []string) error {
	c, ok := commands[name]
	if !ok {
		return unknownCommand(name)
	}
	if len(args) < c.min || len(args) > c.max {
		return fmt.Errorf("write it as: %s", strings.TrimSpace(name+" "+c.usage))
	}
	return c.run(w, args)
}

func unknownCommand(name string) error {
	names := slices.Sorted(maps.Keys(commands))
	far := func(other string) int { return levenshtein.ComputeDistance(strings.ToLower(name), other) }
	if nearest := slices.MinFunc(names, func(a, b string) int { return far(a) - far(b) }); far(nearest) <= 2 {
		return fmt.Errorf("no command is named %q; did you mean %q?", name, nearest)
	}
	return fmt.Errorf("no command is named %q; use one of %s", name, strings.Join(names, ", "))
}

// act returns a command that is one event, which the director checks by itself.
func act(event func(args []string) director.Event) func(*world, []string) error {
	return func(w *world, args []string) error {
		w.step(event(args))
		return nil
	}
}

func always(ev director.Event) func(*world, []string) error {
	return act(func([]string) director.Event { return ev })
}
