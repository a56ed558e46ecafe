package daemon

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/world"
	"chessuhc/internal/world/terrain"
)

// A save holds the lock, so it stops asking the server after this long. The deal checks the rest.
const lootCheckTime = 3 * time.Second

// fault is what is wrong with one field of a structure.
type fault struct {
	field string
	text  director.Text
}

func faultIn(field, id string, args ...director.Arg) *fault {
	return &fault{field, director.Say("edits."+id, args...)}
}

// reviewStructure refuses a structure that a deal would refuse. A bad entry that is saved
// already only draws a warning, or the panel could not mend two of them one at a time.
func reviewStructure(ctx context.Context, d *Daemon, want api.Structure) (r reply) {
	refuse := func(f *fault) {
		if r.fields = append(r.fields, f.field); r.refusal != nil {
			f.text = director.Say("daemon.both", director.With("First", *r.refusal), director.With("Second", f.text))
		}
		r.refusal = &f.text
	}
	if want.Count < 0 || want.Count > world.MaxCount {
		refuse(faultIn("count", "count", lang.Count("Max", world.MaxCount)))
	}
	if want.DrawsMin < 0 || want.DrawsMin > want.DrawsMax || want.DrawsMax > world.MaxDraws {
		refuse(faultIn("draws_max", "draws", lang.Count("Max", world.MaxDraws)))
	}
	saved := savedLoot(d.settings.config, want.ID)
	server := lootChecker{d: d, until: time.Now().Add(lootCheckTime)}
	for i, entry := range want.Loot {
		e := world.Entry(entry)
		old := saved[e.Argument()]
		for _, f := range server.faults(ctx, e, old) {
			f.field, f.text = fmt.Sprintf("loot.%d.%s", i, f.field), director.Say("edits.line", lang.Count("Number", i+1), director.With("Problem", f.text))
			if old && e.Check() == nil {
				r.warnings = append(r.warnings, f.text)
			} else if len(r.fields) < problemsInChat {
				refuse(f)
			}
		}
	}
	if server.missed {
		r.warnings = append(r.warnings, director.Say("edits.unchecked"))
	}
	return r
}

// savedLoot is the items of a structure in force, as commands spell them.
func savedLoot(cfg *config.Config, id string) map[string]bool {
	items := map[string]bool{}
	for _, s := range cfg.Structures {
		for _, entry := range s.Loot {
			if s.ID == id {
				items[world.Entry(entry).Argument()] = true
			}
		}
	}
	return items
}

// malformed finds the field that Check objects to, by adding them one at a time.
func malformed(e world.Entry) *fault {
	switch {
	case world.Entry{Item: e.Item, Min: 1, Max: 1, Weight: 1}.Check() != nil:
		return faultIn("item", "item", lang.Word("Name", fmt.Sprintf("%.60s", e.Item)))
	case world.Entry{Item: e.Item, Min: e.Min, Max: e.Max, Weight: 1}.Check() != nil:
		return faultIn("max", "amount", lang.Count("Max", world.MaxAmount))
	case world.Entry{Item: e.Item, Min: 1, Max: 1, Weight: e.Weight}.Check() != nil:
		return faultIn("weight", "weight", lang.Count("Max", world.MaxWeight))
	case e.Check() != nil:
		return faultIn("enchantments", "enchantments")
	}
	return nil
}

func misspelt(e world.Entry) *fault {
	for _, id := range slices.Sorted(maps.Keys(e.Enchantments)) {
		switch known, meant := config.Enchantment(id); {
		case known:
		case meant != "":
			return faultIn("enchantments", "enchantment_meant", lang.Word("Name", id), lang.Word("Meant", meant))
		default:
			return faultIn("enchantments", "no_enchantment", lang.Word("Name", id))
		}
	}
	return nil
}

// lootChecker asks the server whether it can make items, for as long as it answers in time.
type lootChecker struct {
	d      *Daemon
	until  time.Time
	missed bool // a new entry could not be asked about
}

// faults lists what is wrong with an entry, which is old if it is saved already.
func (c *lootChecker) faults(ctx context.Context, e world.Entry, old bool) (faults []*fault) {
	if f := malformed(e); f != nil {
		return []*fault{f}
	}
	if old && c.d.record.Game.Phase.Running() {
		return nil // a game should not wait for that
	}
	if c.refuses(ctx, world.Entry{Item: e.Item}, old) {
		faults = append(faults, faultIn("item", "no_item", lang.Word("Name", e.Item)))
	}
	if f := misspelt(e); f != nil && !old {
		return append(faults, f)
	}
	if faults == nil && len(e.Enchantments) > 0 && c.refuses(ctx, e, old) {
		faults = append(faults, faultIn("enchantments", "unknown_enchantments"))
	}
	return faults
}

func (c *lootChecker) refuses(ctx context.Context, e world.Entry, old bool) bool {
	if c.d.health.connected && time.Now().Before(c.until) {
		reason, err := terrain.CheckItem(ctx, c.d.session.Client().Insist, e.Argument())
		if err == nil {
			return reason != ""
		}
		c.until = time.Time{}
	}
	c.missed = c.missed || !old
	return false
}
