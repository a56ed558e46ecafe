package rigtest

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/sim/practice"
)

// See reads the world as the server has it. Items, blocks and attributes go by their bare names.
type See struct{ g *Table }

// receipt matches the tag that a kit or a move leaves. It does nothing, and goes once the world is saved.
var receipt = regexp.MustCompile(`^cu\.[0-9a-f]+\.\d+$`)

// Lasting is a player without their receipts and counts, which a game that is stopped may leave changed.
func (s See) Lasting(name string) practice.Player {
	s.g.T.Helper()
	p := s.g.Player(name)
	p.Teleports, p.Gives, p.Tags = 0, 0, slices.DeleteFunc(p.Tags, receipt.MatchString)
	slices.Sort(p.Tags)
	return p
}

// Heard counts the lines that a player has seen which hold text.
func (s See) Heard(name, text string) (times int) {
	for _, line := range s.g.Server.Chat(name) {
		if strings.Contains(line, text) {
			times++
		}
	}
	return times
}

// Button finds one on a player's menu by its label, or else by a part of it.
func (s See) Button(name, label string) (button practice.Button, found bool) {
	for _, b := range s.g.Server.Menu(name).Buttons {
		if strings.Trim(b.Label, "[] ") == label || !found && strings.Contains(b.Label, label) {
			button, found = b, true
		}
	}
	return button, found
}

// Spot is where a player is.
func (s See) Spot(name string) director.Spot {
	s.g.T.Helper()
	p := s.g.Player(name)
	return director.Spot{X: p.X, Y: p.Y, Z: p.Z}
}

// Square is that of a player, on a board of the default size.
func (s See) Square(name string) string {
	at := s.Spot(name)
	return director.SquareAt(100, at.X, at.Z).String()
}

// Attribute is a player's, to three decimals.
func (s See) Attribute(name, id string) float64 {
	s.g.T.Helper()
	return math.Round(s.g.Player(name).Attributes[id].Value*1000) / 1000
}

// Items lists a player's as "count id enchantments", with "worn" for armour.
func (s See) Items(name string) (list []string) {
	counts := map[string]int{}
	for _, item := range s.g.Player(name).Inventory {
		kind := item.ID
		for _, id := range slices.Sorted(maps.Keys(item.Enchantments)) {
			kind += fmt.Sprint(" ", id, " ", item.Enchantments[id])
		}
		if item.Slot >= 36 {
			kind += " worn"
		}
		counts[strings.ReplaceAll(kind, "minecraft:", "")] += item.Count
	}
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		list = append(list, fmt.Sprint(counts[kind], " ", kind))
	}
	return list
}

// Count is how many of an item a player has.
func (s See) Count(name, item string) int { return s.g.Player(name).Count("minecraft:" + item) }

// Block is the one at a spot, or some blocks above it.
func (s See) Block(at director.Spot, up int) string {
	return strings.TrimPrefix(s.g.Server.Block(int(math.Floor(at.X)), int(math.Floor(at.Y))+up, int(math.Floor(at.Z))), "minecraft:")
}

// Border is its width, in whole blocks.
func (s See) Border() int { return int(math.Round(s.g.Server.World().Border.Size)) }

// Dropped counts an item on the ground.
func (s See) Dropped(item string) int { return s.DroppedNear(item, director.Spot{}, math.Inf(1)) }

// DroppedNear is Dropped within some blocks of a spot.
func (s See) DroppedNear(item string, near director.Spot, within float64) (count int) {
	for _, d := range s.g.Server.Drops() {
		if d.ID == "minecraft:"+item && Distance(director.Spot{X: d.X, Y: d.Y, Z: d.Z}, near) <= within {
			count += d.Count
		}
	}
	return count
}

// Spawn is the world's. RCON's commands run there, so setting it to where they run changes nothing.
func (s See) Spawn() string { return s.g.Server.RCON("setworldspawn ~ ~ ~") }

// Rule is a game rule in one dimension, by its modern name. It is empty on a version that lacks it.
func (s See) Rule(dimension, rule string) string {
	version, err := mc.Parse(s.g.Server.Version())
	s.g.Must(err)
	name, exists := version.GameRule(rule)
	if !exists {
		return ""
	}
	reply := s.g.Server.RCON("execute in " + dimension + " run gamerule " + name)
	return reply[strings.LastIndex(reply, " ")+1:]
}

// World is all that a game can change of the world and of those online, by name.
func (s See) World() map[string]any {
	server := s.g.Server
	world := map[string]any{
		"overworld": server.World(), "spawn": s.Spawn(), "forced": server.ForcedChunks(), "frozen": server.Stats().Frozen,
		"markers": server.RCON("execute if entity @e[type=minecraft:marker]"),
	}
	for _, dimension := range mc.Dimensions {
		for _, rule := range mc.GameRules() {
			world[dimension+" "+rule] = s.Rule(dimension, rule)
		}
	}
	for _, name := range server.Online() {
		world[name] = s.g.Player(name)
	}
	return world
}

// Distance is in blocks.
func Distance(a, b director.Spot) float64 { return math.Hypot(math.Hypot(a.X-b.X, a.Z-b.Z), a.Y-b.Y) }
