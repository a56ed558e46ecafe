package api

import (
	"strings"
	"testing"

	"chessuhc/director"
	"chessuhc/internal/lang"
)

func TestEveryButtonHasItsWords(t *testing.T) {
	for _, spec := range Specs {
		var keys []string
		if spec.During != nil {
			keys = []string{spec.Name + ".label", spec.Name + ".hint"}
			for _, flag := range spec.Flags {
				keys = append(keys, spec.Name+"."+flag.Name)
			}
			for _, arg := range spec.Args {
				if !arg.Clock {
					keys = append(keys, "fields."+arg.Field)
				}
				if arg.Among != nil && arg.Optional {
					keys = append(keys, spec.Name+".any")
				}
			}
		}
		if spec.Confirm != nil {
			keys = append(keys, spec.Name+".ask")
		}
		for _, key := range keys {
			if text := lang.Render(lang.French, director.Say("commands."+key)); strings.Contains(text, lang.Missing) {
				t.Error(text)
			}
		}
	}
}

func TestATimerNeedsItsSeconds(t *testing.T) {
	for body, want := range map[string]string{
		`{"name": "timer"}`:                  `needs "seconds"`,
		`{"name": "timer", "seconds": null}`: `needs "seconds"`,
		`{"name": "timer", "second": 60}`:    `unknown field "second"`,
	} {
		if _, err := DecodeCommand([]byte(body)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", body, err, want)
		}
	}
	for body, want := range map[string]int{`{"name": "timer", "seconds": 0}`: 0, `{"name": "timer", "seconds": 90}`: 90, `{"name": "pause"}`: 0} {
		if cmd, err := DecodeCommand([]byte(body)); err != nil || cmd.Seconds != want {
			t.Errorf("%s: got %+v, %v", body, cmd, err)
		}
	}
}
