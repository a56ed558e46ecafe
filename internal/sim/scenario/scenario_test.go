package scenario

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const opening = "-- script --\nstart Ada=white_knight@a1 Bob=black_pawn@h8\n\n"

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "test.txtar")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAMismatchShowsBothLines(t *testing.T) {
	err := Check(write(t, opening+"trigger Ada position\n----\ntell Ada: You are on b2.\n"), nil)
	var mismatch *Mismatch
	if !errors.As(err, &mismatch) || !strings.Contains(mismatch.Diff, "\n-tell Ada: You are on b2.\n+tell Ada: You are on a1.\n") {
		t.Errorf("got %v", err)
	}
}

func TestRewriteChangesOnlyTheOutputs(t *testing.T) {
	for _, end := range []string{"\n", "\r\n"} {
		text := func(output string) string {
			return strings.ReplaceAll("About.\n\n"+opening+"# Where?\ntrigger Ada position\n----\n"+output+"\n\ntick\n----\nnothing\n", "\n", end)
		}
		path := write(t, text("wrong\nwrong"))
		for _, want := range []bool{true, false} {
			if changed, err := Rewrite(path, nil); changed != want || err != nil {
				t.Errorf("changed = %v, %v; want %v", changed, err, want)
			}
		}
		if got, _ := os.ReadFile(path); string(got) != text("tell Ada: You are on a1.") {
			t.Errorf("got %q", got)
		}
	}
}

func TestMistakesAreNamedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"start\n----\n":                `no script; put the line "-- script --"`,
		opening:                        "the script checks nothing",
		opening + "-- script --\n":     `two sections named "script"`,
		opening + "-- cards.yaml --\n": `no section can be named "cards.yaml"`,
		opening + "-- config.yaml --\ngame: {episod: 1m}":    `config.yaml:1: game: unknown key "episod"`,
		opening + "-- cards/a.yaml --\nunit_cards: [{id: }]": "cards/a.yaml:1",
		"Two\nlines\n-- config.yaml --\n" + opening + "tik":  `test.txtar:7: no command is named "tik"; did you mean "tick"?`,
		opening + "explode":                           "use one of add, announce,",
		opening + "kill Ada":                          ":4: write it as: kill KILLER VICTIM",
		opening + "kill Ada bob":                      `no player is named "bob"`,
		opening + "leave Bob\ndie Bob":                ":5: Bob is offline",
		opening + "place Ada e4":                      `"Ada" names no place`,
		opening + "place Ada@i9":                      `"i9" is no place`,
		opening + "place Ada@NaN,0":                   `"NaN,0" is no place`,
		opening + "tick 20":                           "unit",
		opening + "tick 999h":                         "too long",
		opening + "timer 5m":                          "no number of seconds",
		opening + "spectate Ada undoo":                `did you mean "undo"?`,
		opening + "hit Ada Bob axe":                   "no weapon",
		opening + "click Ada Bob":                     "has seen no menu",
		opening + "trigger Ada menu\nclick Ada Swap":  `no button "Swap"; the last menu has [Charge] [My square]`,
		opening + "use Ada Bob Bob":                   "a click aims at one player, not also at Bob",
		opening + "use Ada crouching":                 `no player is named "crouching"`,
		opening + "structures Chapel":                 `"Chapel" is no structure`,
		opening + "trigger Ada swap":                  ":4: trigger was refused: Swap is not one of your powers.",
		opening + "reload config-x.yaml":              "there is no section",
		opening + "tick\n----\nnothing\ntick\n----\n": ":8: an expected output runs into the next commands",
		"-- script --\nstart Ada=wizard":              "wizard",
		"-- script --\nstart Ada":                     `"Ada" is no seat`,
		"-- script --\nstart seed=x":                  "is no seed",
	} {
		path := write(t, text)
		if _, err := Rewrite(path, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q\n got: %v\nwant: %s", text, err, want)
		}
		if got, _ := os.ReadFile(path); string(got) != text {
			t.Errorf("%q was rewritten", text)
		}
	}
}

func TestTheManualIsTrue(t *testing.T) {
	data, err := os.ReadFile("../../../docs/scenarios.md")
	if err != nil {
		t.Fatal(err)
	}
	manual := strings.ReplaceAll(string(data), "\r\n", "\n")
	example := regexp.MustCompile("(?s)```txtar\n(.*?)```").FindStringSubmatch(manual)
	if example == nil {
		t.Fatal("no example")
	}
	if err := Check(write(t, example[1]), nil); err != nil {
		t.Error(err)
	}
	for name, c := range commands {
		if usage := "`" + strings.TrimSpace(name+" "+c.usage) + "`"; !strings.Contains(manual, strings.ReplaceAll(usage, "|", `\|`)) {
			t.Errorf("the manual lacks %s", usage)
		}
	}
}
