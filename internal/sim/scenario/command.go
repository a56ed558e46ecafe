package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"chessuhc/director"
	"chessuhc/internal/api"
)

const many = 1 << 20

// command is one word of the script language.
type command struct {
	usage    string // of its arguments
	min, max int
	run      func(w *world, args []string) error
}

// commands is the script language. The host commands listed here take more in a script than on the command line.
var commands = withHostCommands(map[string]command{
	"start":      {"[seed=N] [NAME=ROLE[@PLACE]...]", 0, many, (*world).start},
	"add":        {"ROLE COUNT", 2, 2, (*world).add},
	"rolegive":   {"[seed=N]", 0, 1, (*world).rolegive},
	"timer":      {"SECONDS", 1, 1, (*world).timer},
	"structures": {"NAME@SQUARE...", 1, many, (*world).structures},
	"reload":     {"SECTION", 1, 1, (*world).reload},

	"tick":    {"[TIME]", 0, 1, (*world).tick},
	"outage":  {"TIME", 1, 1, (*world).outage},
	"day":     {"", 0, 0, func(w *world, _ []string) error { w.step(director.Advance{Sky: director.Day}); return nil }},
	"night":   {"", 0, 0, func(w *world, _ []string) error { w.step(director.Advance{Sky: director.Night}); return nil }},
	"restart": {"", 0, 0, func(w *world, _ []string) error { w.step(director.Restarted{}); return nil }},

	"join":    {"NAME...", 1, many, (*world).join},
	"leave":   {"NAME...", 1, many, (*world).leave},
	"rename":  {"NAME NEW_NAME", 2, 2, (*world).rename},
	"place":   {"NAME@PLACE...", 1, many, (*world).place},
	"hit":     {"ATTACKER VICTIM [sword|bow]", 2, 3, (*world).hit},
	"kill":    {"KILLER VICTIM", 2, 2, (*world).kill},
	"die":     {"NAME", 1, 1, (*world).kill},
	"trigger": {"NAME VERB [NUMBER|TARGET] [airborne]", 2, 4, (*world).trigger},
	"use":     {"NAME [TARGET] [sneaking] [airborne]", 1, 4, (*world).use},
	"click":   {"NAME LABEL", 2, many, (*world).click},

	"standings": {"[NAME...]", 0, many, (*world).standings},
	"hud":       {"NAME...", 1, many, (*world).hud},
	"scenery":   {"", 0, 0, (*world).scenery},
	"status":    {"", 0, 0, (*world).status},
	"history":   {"", 0, 0, func(w *world, _ []string) error { w.history = true; return nil }},
	"sounds":    {"", 0, 0, func(w *world, _ []string) error { w.sounds = true; return nil }},
})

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

// withHostCommands adds each host command that is one event, unless own has its name.
func withHostCommands(own map[string]command) map[string]command {
	for _, spec := range api.Specs {
		if _, taken := own[spec.Name]; taken || spec.Event == nil || spec.Short == "" {
			continue
		}
		c := command{usage: spec.Usage(), run: func(w *world, args []string) error { return w.host(spec, args) }}
		c.min, c.max = spec.Arity()
		for _, flag := range spec.Flags {
			c.usage, c.max = strings.TrimSpace(c.usage+" ["+flag.Name+"]"), c.max+1
		}
		own[spec.Name] = c
	}
	return own
}

// host plays a host command. Its flags follow its arguments, as plain words.
func (w *world) host(spec api.Spec, args []string) error {
	_, most := spec.Arity()
	n := min(len(args), most)
	cmd, err := spec.Parse(args[:n])
	if err != nil {
		return err
	}
	for _, word := range args[n:] {
		i := slices.IndexFunc(spec.Flags, func(f api.Flag) bool { return f.Name == word })
		if i < 0 {
			return fmt.Errorf("%s has no option %q; did you mean %q?", spec.Name, word, spec.Flags[0].Name)
		}
		*spec.Flags[i].Field(&cmd) = true
	}
	w.step(spec.Event(cmd))
	return nil
}
