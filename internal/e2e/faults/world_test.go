package faults

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

var (
	papersSpelling = regexp.MustCompile(`minecraft:(save-all|list uuids|tick (un)?freeze|reload)`)
	stocking       = regexp.MustCompile(`item replace block (-?\d+) (-?\d+) (-?\d+) container`)
)

// plain lends the verbs that only look at the server, and so need no second try.
func (tb *table) plain() *rigtest.Table { return &rigtest.Table{Rig: tb.Rig, T: tb.t} }

func (tb *table) player(name string) practice.Player {
	tb.t.Helper()
	return tb.plain().Player(name)
}

func (tb *table) heard(name, text string) int { return tb.plain().Heard(name, text) }

func (tb *table) wantHeard(name, text string, times int) {
	tb.t.Helper()
	if got := tb.heard(name, text); got != times {
		tb.t.Errorf("%s heard %q %d times, want %d", name, text, got, times)
	}
}

func (tb *table) wantHUD(name, text string) {
	tb.t.Helper()
	if hud := tb.Server.ActionBar(name); !strings.Contains(hud, text) {
		tb.t.Errorf("the HUD of %s is %q, want %q in it", name, hud, text)
	}
}

func (tb *table) wantMode(name, mode string) {
	tb.t.Helper()
	if got := tb.player(name).Mode; got != mode {
		tb.t.Errorf("%s is in %s mode, want %s", name, got, mode)
	}
}

func (tb *table) wantPrinted(text string) {
	tb.t.Helper()
	if !strings.Contains(tb.console.String(), text) {
		tb.t.Errorf("the daemon has not printed %q", text)
	}
}

// clock is what the HUD should read, if the server has lost no time since the deal.
func (tb *table) clock() string {
	seconds := (tb.Server.Stats().GameTime - tb.dealtAt) / 20
	return fmt.Sprintf("| %d:%02d |", seconds/60, seconds%60)
}

type block struct{ x, y, z int }

// chests lists every block that the server was ever told to stock.
func (tb *table) chests() (chests []block) {
	tb.t.Helper()
	commands, err := os.ReadFile(filepath.Join(tb.Dir, "practice", "commands.txt"))
	tb.must(err)
	for _, m := range stocking.FindAllStringSubmatch(string(commands), -1) {
		number := func(i int) int { n, _ := strconv.Atoi(m[i]); return n }
		if b := (block{number(1), number(2), number(3)}); !slices.Contains(chests, b) {
			chests = append(chests, b)
		}
	}
	return chests
}

// diamonds counts the loot that is in the chests now.
func (tb *table) diamonds() (count int) {
	for _, b := range tb.chests() {
		for _, item := range tb.Server.Container(b.x, b.y, b.z) {
			count += item.Count
		}
	}
	return count
}

// loot empties every chest.
func (tb *table) loot() {
	for _, b := range tb.chests() {
		tb.Server.RCON(fmt.Sprintf("forceload add %d %d", b.x, b.z))
		tb.Server.RCON(fmt.Sprintf("data merge block %d %d %d {Items:[]}", b.x, b.y, b.z))
		tb.Server.RCON(fmt.Sprintf("forceload remove %d %d", b.x, b.z))
	}
}

// dropped counts an item on the ground.
func (tb *table) dropped(id string) (count int) {
	for _, drop := range tb.Server.Drops() {
		if drop.ID == id {
			count += drop.Count
		}
	}
	return count
}

// said is heard for lines that begin with text, since one name can end in another.
func (tb *table) said(name, text string) (times int) {
	for _, line := range tb.Server.Chat(name) {
		if strings.HasPrefix(line, text) {
			times++
		}
	}
	return times
}
