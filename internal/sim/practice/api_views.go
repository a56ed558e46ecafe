package practice

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/terrain"
	"chessuhc/internal/sim/practice/text"
)

type (
	// Menu is a dialog, or a run of chat lines with something to click.
	Menu = text.Menu
	// Button is something that a player can click.
	Button = text.Button
	// Chunk is the position of a chunk.
	Chunk = terrain.ChunkPos
)

// Player is how an online player is at one moment.
type Player struct {
	Name, UUID         string
	Dimension          string
	X, Y, Z            float64
	OnGround           bool
	Health, Absorption float64 // in points, two to a heart; Health is 0 on the death screen
	Mode               string  // such as "survival"
	Team               string
	Levels             int
	Tags               []string
	Attributes         map[string]Attribute // by bare name on every version, such as "max_health"
	Effects            map[string]Effect    // by bare name, such as "resistance"
	Inventory          []Item               // armour included
	EnderChest         []Item
	Held               Item
	Bossbars           []string // the name and progress of each that they see, as "name 3/10"
	Teleports, Gives   int      // by commands, since they joined
}

// Attribute is one of a player's attributes.
type Attribute struct {
	Base, Value float64
	Modifiers   []Modifier
}

// Effect is a status effect. Ticks is -1 if it has no end.
type Effect struct{ Level, Ticks int }

// Item is a stack of items.
type Item struct {
	ID           string // with its namespace
	Count        int
	Slot         int            // 0 to 35, then boots, leggings, chestplate, helmet and the off hand
	Enchantments map[string]int // a book's stored ones too, by namespaced id
}

// Count returns how many of an item, named with its namespace, the player has.
func (p Player) Count(id string) (count int) {
	for _, item := range p.Inventory {
		count += item.Count * bit(item.ID == id)
	}
	return count
}

func (st stack) view(slot int) Item {
	item := Item{ID: st.ID, Count: st.Count, Slot: slot}
	for _, key := range []string{enchantmentsKey, storedKey} {
		for id := range st.levels(key) {
			if item.Enchantments == nil {
				item.Enchantments = map[string]int{}
			}
			item.Enchantments[id] = st.levels(key).Int(id)
		}
	}
	return item
}

func views(slots []stack) (items []Item) {
	for slot, st := range slots {
		if st.Count > 0 {
			items = append(items, st.view(slot))
		}
	}
	return items
}

// Player returns a copy of an online player's state.
func (s *Server) Player(name string) (view Player, online bool) {
	err := s.as(name, func(p *player) error {
		view = s.view(p)
		return nil
	})
	return view, err == nil
}

func (s *Server) view(p *player) Player {
	view := Player{
		Name: p.Name, UUID: p.UUID.String(), Dimension: dimensionIDs[p.Dim], X: p.Pos.X, Y: p.Pos.Y, Z: p.Pos.Z, OnGround: p.onGround,
		Health: p.Health, Absorption: p.Absorption, Mode: modeNames[p.Mode], Team: p.scores.team.id(), Levels: p.Levels,
		Tags: slices.Clone(p.Tags), Attributes: map[string]Attribute{}, Effects: map[string]Effect{},
		Inventory: views(p.Slots[:slotEnder]), EnderChest: views(p.Slots[slotEnder:]), Held: p.hand().view(p.Selected), Teleports: p.teleports, Gives: p.gives,
	}
	for i, a := range p.Attributes {
		view.Attributes[attributeTypes[i].name] = Attribute{a.Base, p.attribute(i), append([]Modifier(nil), a.Modifiers...)}
	}
	for i, runs := range p.Effects {
		if len(runs) > 0 {
			view.Effects[effectNames[i]] = Effect{p.level(i), runs[0].Ticks}
		}
	}
	for _, b := range s.Bossbars {
		if !b.Hidden && slices.Contains(b.Players, p.UUID) {
			view.Bossbars = append(view.Bossbars, fmt.Sprintf("%s %d/%d", b.Name, b.Value, b.Max))
		}
	}
	slices.Sort(view.Bossbars)
	return view
}

// Online lists the players in the order in which they joined.
func (s *Server) Online() (names []string) {
	s.lock()
	defer s.unlock()
	for _, p := range s.players {
		names = append(names, p.Name)
	}
	return names
}

// Chat returns each line that a player has seen in this folder's life: chat, titles and dialogs, but not the action bar.
func (s *Server) Chat(name string) []string {
	s.lock()
	defer s.unlock()
	seen, err := os.ReadFile(s.records.chatPath(name))
	if err != nil || len(seen) == 0 {
		return nil
	}
	return strings.Split(strings.TrimSuffix(string(seen), "\n"), "\n")
}

// ActionBar returns what is above a player's hotbar. It fades 60 ticks after it was sent.
func (s *Server) ActionBar(name string) string {
	s.lock()
	defer s.unlock()
	if p := s.byName(name); p != nil && s.clock < p.screen.actionBarUntil {
		return p.screen.actionBar
	}
	return ""
}

// Menu returns a player's open dialog, or else the latest chat that had something to click. It is zero if there is neither.
func (s *Server) Menu(name string) (menu Menu) {
	s.lock()
	defer s.unlock()
	if p := s.byName(name); p != nil {
		menu = p.screen.menu
		menu.Body, menu.Buttons = slices.Clone(menu.Body), slices.Clone(menu.Buttons)
	}
	return menu
}

// Block returns the id of a block in the overworld, loaded or not.
func (s *Server) Block(x, y, z int) string {
	s.lock()
	defer s.unlock()
	return s.dimensions[overworld].At(terrain.Pos{X: x, Y: y, Z: z}).ID
}

// Biome returns the id of a biome in the overworld. All is plains until fillbiome changes it.
func (s *Server) Biome(x, y, z int) string {
	s.lock()
	defer s.unlock()
	return s.dimensions[overworld].Biome(terrain.Pos{X: x, Y: y, Z: z})
}

// Container returns what a chest or the like in the overworld holds.
func (s *Server) Container(x, y, z int) []Item {
	s.lock()
	defer s.unlock()
	return views(s.contents(s.dimensions[overworld], terrain.Pos{X: x, Y: y, Z: z}))
}

// Drop is an item on the ground.
type Drop struct {
	Item
	Dimension string
	X, Y, Z   float64
}

// Drops lists the items on the ground, oldest first. They vanish after five minutes.
func (s *Server) Drops() (drops []Drop) {
	s.lock()
	defer s.unlock()
	for _, e := range s.entities {
		if e.Kind == kindItem {
			drops = append(drops, Drop{e.Stack.view(0), dimensionIDs[e.Dim], e.Pos.X, e.Pos.Y, e.Pos.Z})
		}
	}
	return drops
}

// ForcedChunks lists the overworld's.
func (s *Server) ForcedChunks() []Chunk {
	s.lock()
	defer s.unlock()
	return s.dimensions[overworld].forcedChunks()
}

// Stats counts the server's work since it started.
type Stats struct {
	RoundTrips int // RCON requests but logins, those that only mark the end of a reply included
	// Commands counts each command or function line once per executor that
	// reaches its end, and once if none does.
	Commands    int
	LastTick    int // the commands of the latest tick alone
	PlayerReads int // reads of a player's NBT, each of which costs a real server the whole player
	MacroLines  int // parsed; a function remembers only its last 8 sets of arguments
	Reloads     int // of the data packs, not counting the start
	Saves       int // by save-all
	Ticks       int // frozen and paused ones included
	GameTime    int // the overworld's, which outlives a restart
	Frozen      bool
}

// Stats returns the counts so far.
func (s *Server) Stats() Stats {
	s.lock()
	defer s.unlock()
	stats := s.stats
	stats.RoundTrips, stats.Ticks, stats.GameTime, stats.Frozen = int(s.remote.packets.Load()), s.clock, s.Time, s.frozen
	return stats
}
