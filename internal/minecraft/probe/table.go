package probe

import (
	"fmt"
	"regexp"
	"slices"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/snbt"
)

// All is the table. No probe leaves anything behind.
func All(v mc.Version) []Probe {
	return slices.Concat(replies(), macros(), functions(mccmd.Builder{Version: v}), spellings(mccmd.Builder{Version: v}), world(v), players(v))
}

const (
	anything = ``
	nothing  = `^\s*$`
	scratch  = "storage chessuhc:probe x"
	// printed starts the answer to any protocol.Reading.
	printed = `^Storage chessuhc:io has the following contents: ['"]\{`
)

var wipe = []string{"data remove " + scratch}

// holds is the step that reads the scratch storage back.
func holds(pattern string) Step {
	return Step{"data get " + scratch, `^Storage chessuhc:probe has the following contents: ` + pattern + `\s*$`}
}

func set(value string) Step { return Step{"data modify " + scratch + " set value " + value, anything} }

// stores is the steps that keep a command's result, and expect it to match a pattern.
func stores(command, pattern string) []Step {
	return []Step{set("-9"), {"execute store result " + scratch + " int 1 run " + command, anything}, holds(pattern)}
}

// batched runs a command as a batch would, and expects #ok to be 1, or 0 for a failure.
func batched(command string, ok int) []Step {
	return []Step{
		{"function chessuhc:batch/run {cmd:" + snbt.Quote(command) + "}", `^Running function chessuhc:batch/run\s*$`},
		{"scoreboard players get #ok cu.v", fmt.Sprintf(`^#ok has %d `, ok)},
	}
}

// parses expects a command to be understood. The test before it fails, so it does not run.
func parses(command string) Step {
	return Step{"execute if entity @a[tag=cu.nobody] run " + command, nothing}
}

// loads runs functions with no player to act on. They do nothing, but the reply tells whether the server could read them.
func loads(calls ...string) (steps []Step) {
	for _, call := range calls {
		name := regexp.MustCompile(`^\S+`).FindString(call)
		steps = append(steps, Step{"function chessuhc:" + call,
			fmt.Sprintf(`^Running function chessuhc:%[1]s\s*(Function chessuhc:%[1]s returned -?\d+)?\s*$`, name)})
	}
	return steps
}

// exist is loads for macros that would change something. They get no arguments, and stop there.
func exist(names ...string) (steps []Step) {
	for _, name := range names {
		steps = append(steps, Step{"function chessuhc:" + name, `Missing arguments`})
	}
	return steps
}
