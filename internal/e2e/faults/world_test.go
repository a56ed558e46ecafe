package faults

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chessuhc/internal/sim/rig/rigtest"
)

var stocking = regexp.MustCompile(`item replace block (-?\d+) (-?\d+) (-?\d+) container`)

type block struct{ x, y, z int }

// chests lists every block that the server was ever told to stock.
func chests(g *rigtest.Table) (chests []block) {
	g.T.Helper()
	commands, err := os.ReadFile(filepath.Join(g.Dir, "practice", "commands.txt"))
	g.Must(err)
	for _, m := range stocking.FindAllStringSubmatch(string(commands), -1) {
		number := func(i int) int { n, _ := strconv.Atoi(m[i]); return n }
		if b := (block{number(1), number(2), number(3)}); !slices.Contains(chests, b) {
			chests = append(chests, b)
		}
	}
	return chests
}

// diamonds counts the loot that is in the chests now.
func diamonds(g *rigtest.Table) (count int) {
	for _, b := range chests(g) {
		for _, item := range g.Server.Container(b.x, b.y, b.z) {
			count += item.Count
		}
	}
	return count
}

// loot empties every chest.
func loot(g *rigtest.Table) {
	for _, b := range chests(g) {
		g.Server.RCON(fmt.Sprintf("forceload add %d %d", b.x, b.z))
		g.Server.RCON(fmt.Sprintf("data merge block %d %d %d {Items:[]}", b.x, b.y, b.z))
		g.Server.RCON(fmt.Sprintf("forceload remove %d %d", b.x, b.z))
	}
}

// said is heard for lines that begin with text, since one name can end in another.
func said(g *rigtest.Table, name, text string) (times int) {
	for _, line := range g.Server.Chat(name) {
		if strings.HasPrefix(line, text) {
			times++
		}
	}
	return times
}
