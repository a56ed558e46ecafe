package world

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"chessuhc/internal/world/blueprint"
	"chessuhc/internal/world/internal/vanilla"
)

func TestBuiltinsAreOnAndHealOnlyByGoldenApples(t *testing.T) {
	heals := regexp.MustCompile(`potion|stew|totem|enchanted_golden_apple|tipped_arrow|beacon|ghast_tear|glistering`)
	rebuilt, err := buildAll()
	if err != nil || len(rebuilt) != 4 {
		t.Fatalf("built %d structures: %v", len(rebuilt), err)
	}
	for i, template := range Builtin() {
		s := template.Defaults()
		if !s.Enabled || s.Count != 1 || !s.Announce || s.DrawsMin < 1 || s.Problems() != nil || len(template.Containers) < 3 {
			t.Errorf("%s: %d containers, %+v, %v", template.ID, len(template.Containers), s, s.Problems())
		}
		if template.Name("fr") == template.Name("en") || !bytes.Equal(template.NBT, rebuilt[i].NBT) {
			t.Errorf("%s has no French name, or is not built the same twice", template.ID)
		}
		for _, entry := range s.Loot {
			if heals.MatchString(entry.Item) {
				t.Errorf("%s gives %s", template.ID, entry.Item)
			}
		}
	}
}

func TestBuiltinsExistInEveryVersion(t *testing.T) {
	var palette []any
	loot := hostDefaults().Loot
	for _, template := range Builtin() {
		palette = append(palette, decoded(t, template.NBT)["palette"].([]any)...)
		loot = append(loot, template.Defaults().Loot...)
	}
	for _, v := range vanilla.Versions(t) {
		blocks := vanilla.Load[map[string][]map[string]any](t, v.ID+"/blocks.json")
		registries := vanilla.Load[struct{ Block, Item []string }](t, v.ID+"/registries.json")
		for _, entry := range palette {
			name := strings.TrimPrefix(entry.(compound)["Name"].(string), "minecraft:")
			if !slices.Contains(registries.Block, name) {
				t.Fatalf("%s has no block %s", v, name)
			}
			properties, _ := entry.(compound)["Properties"].(compound)
			for key, value := range properties {
				if values, _ := blocks[name][0][key].([]any); !slices.Contains(values, value) {
					t.Errorf("%s has no %s[%s=%s]", v, name, key, value)
				}
			}
		}
		for _, entry := range loot {
			if !slices.Contains(registries.Item, entry.Item) {
				t.Errorf("%s has no item %s", v, entry.Item)
			}
		}
	}
}

// building answers what a player can do in a plan.
type building struct{ *blueprint.Blueprint }

func (b building) state(p Pos) blueprint.State { return b.At(p.X, p.Y, p.Z) }

func (b building) open(p Pos) bool {
	block := b.state(p).Block
	return (block == "" && p.Y >= b.Sink) || block == "air" || block == "ladder" || strings.HasSuffix(block, "carpet")
}

var (
	up, down = Pos{Y: 1}, Pos{Y: -1}
	sides    = map[string]Pos{"north": {Z: -1}, "south": {Z: 1}, "west": {X: -1}, "east": {X: 1}}
)

// walk returns where a player gets from outside by walking and by ladders, with no jump.
func (b building) walk() map[Pos]bool {
	width, _, depth := b.Size()
	reached := map[Pos]bool{}
	for queue := []Pos{{-1, b.Sink, -1}}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		held := !b.open(p.Plus(down)) || b.state(p).Block == "ladder" || b.state(p.Plus(down)).Block == "ladder"
		if reached[p] || min(p.X, p.Z) < -1 || p.X > width || p.Z > depth || !b.open(p) || !b.open(p.Plus(up)) || !held {
			continue
		}
		reached[p] = true
		queue = append(queue, p.Plus(up))
		for _, side := range sides {
			queue = append(queue, p.Plus(side))
		}
	}
	return reached
}

// support is the neighbour that a block hangs from or stands on, if it needs one.
func support(s blueprint.State) (Pos, bool) {
	switch {
	case s.Block == "ladder":
		front := sides[s.Properties["facing"]]
		return Pos{X: -front.X, Z: -front.Z}, true
	case s.Properties["hanging"] == "true", s.Block == "bell":
		return up, true
	}
	return down, s.Block == "lantern" || strings.HasSuffix(s.Block, "carpet")
}

func TestEveryChestCanBeReachedAndNothingFalls(t *testing.T) {
	plans, err := blueprint.All()
	if err != nil {
		t.Fatal(err)
	}
	for i, template := range Builtin() {
		b := building{plans[i]}
		reached := b.walk()
		for _, c := range template.Containers {
			beside := false
			for _, side := range sides {
				beside = beside || reached[c.At.Plus(side)]
			}
			if !beside || !b.open(c.At.Plus(up)) {
				t.Errorf("%s: the container at %s cannot be reached or opened", template.ID, c.At)
			}
		}
		size := template.Size
		for n := range size.X * size.Y * size.Z {
			p := Pos{n % size.X, n / size.X % size.Y, n / size.X / size.Y}
			if side, needed := support(b.state(p)); needed && b.open(p.Plus(side)) {
				t.Errorf("%s: nothing holds the %s at %s", template.ID, b.state(p).Block, p)
			}
		}
	}
}
