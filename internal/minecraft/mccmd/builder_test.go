package mccmd

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/protocol"
)

func at(t testing.TB, id string) Builder {
	v, err := mc.Parse(id)
	if err != nil {
		t.Fatal(err)
	}
	return Builder{v}
}

func joined(commands []protocol.Command) (text string) {
	for _, c := range commands {
		text += c.Text + "\n"
	}
	return text
}

func TestEachEraGetsItsOwnButtons(t *testing.T) {
	menu := Menu{Title: "Rook", Token: 1_000_007, Buttons: []Button{{Label: "Protect"}}}
	for version, want := range map[string]string{
		"1.21.4": `"clickEvent":{"action":"run_command","value":"/trigger chess set 1000007"}`,
		"1.21.5": `"click_event":{"action":"run_command","command":"/trigger chess set 1000007"}`,
		"1.21.6": `"token":1000007`,
	} {
		if got := joined(at(t, version).Menu(3, menu)); !strings.Contains(got, want) {
			t.Errorf("%s: got %s", version, got)
		}
	}
}

func TestAWholeNumberIsNotMovedToTheMiddleOfItsBlock(t *testing.T) {
	if got := Move(director.Spot{X: 10, Y: 64, Z: -0.00001}).Commands[0]; !strings.HasSuffix(got, "tp @s 10.0 64.0 -0.00001") {
		t.Error(got)
	}
}

func TestWhatSeveralPlayersGetIsSentOnceAndInOrder(t *testing.T) {
	var m Mailing
	for id, lines := range [][]string{{"rook", "honour", "card"}, {"ace", "team", "honour", "card"}, {"rook", "honour", "card"}} {
		for _, line := range lines {
			m.Add(id, func(to Target) []protocol.Command { return one("%s %s", line, to) })
		}
	}
	want := `function chessuhc:pick {ids:[0,2]}
rook @a[tag=cu.to]
ace @a[scores={cu.id=1,cu.left=0}]
team @a[scores={cu.id=1,cu.left=0}]
function chessuhc:pick {ids:[0,1,2]}
honour @a[tag=cu.to]
function chessuhc:pick {ids:[0,1,2]}
card @a[tag=cu.to]
`
	if got := joined(m.Flush()); got != want {
		t.Errorf("got\n%s", got)
	}
}

// FuzzTextStaysText checks that whatever a host or a player writes fits a packet and is read back as the same words.
func FuzzTextStaysText(f *testing.F) {
	for _, seed := range []string{`"}] run op @s`, "a\nop me", `\\'$(cmd)`, "§kx", strings.Repeat(`"\`, 900), strings.Repeat("long words ", 400), "\u2028😀"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			t.Skip("config files and names are decoded before they get here")
		}
		menu := Menu{Title: text, Lines: []string{text}, Close: text, Token: 1 << 30, Board: true, Buttons: slices.Repeat([]Button{{Label: text, Hint: text, Color: "light_purple"}}, 66)}
		for _, version := range []string{"1.21.1", "1.21.5", "26.3"} {
			s := at(t, version)
			commands := append(s.Menu(9999, menu), s.HUD(9999, text))
			var crowd Mailing
			for id := range 300 {
				crowd.Add(9000+id, func(to Target) []protocol.Command { return Chat(to, text, director.ToneBanner) })
			}
			commands = append(commands, crowd.Flush()...)
			if _, refused := protocol.Split(protocol.Mark{}, commands); len(refused) > 0 {
				t.Fatalf("%s: %v", version, refused)
			}
		}
		var said string
		for _, c := range Chat(Everyone, text, "") {
			var line component
			if err := json.Unmarshal([]byte(strings.TrimPrefix(c.Text, "tellraw @a ")), &line); err != nil {
				t.Fatalf("%s: %v", c.Text, err)
			}
			said += line.Text
		}
		printable := func(s string) string {
			return strings.Map(func(r rune) rune {
				if r <= ' ' || r >= 0x7f && r < 0xa0 || strings.ContainsRune("§\u2028\u2029", r) {
					return -1
				}
				return r
			}, s)
		}
		if printable(said) != printable(text) {
			t.Errorf("said %q", said)
		}
	})
}
