package practice

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/nbt"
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
	Yaw, Pitch         float64
	OnGround, Riding   bool
	Food, Air, Fire    int     // of 20; ticks of 300; ticks left to burn
	Health, Absorption float64 // in points, two to a heart; Health is 0 on the death screen
	Mode               string  // such as "survival"
	Team               string
	Levels, Points     int
	Tags               []string
	Attributes         map[string]Attribute // by bare name on every version, such as "max_health"
	Effects            map[string]Effect    // by bare name, such as "resistance"
	Inventory          []Item               // armour included
	EnderChest         []Item
	Held               Item
	Bossbars           []string // the name and progress of each that they see, as "name 3/10"
	Sneaking           bool
	Watching           string // through whose eyes a spectator's client looks
	Teleports, Gives   int    // by commands, since they joined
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
	Damage       int            // durability lost
	Unbreakable  bool
	Name         string // its item_name or custom_name, if it has one
	Lore         []string
	Components   string // all of them, as SNBT
}

// Count returns how many of an item, named with its namespace, the player has.
func (p Player) Count(id string) (count int) {
	for _, item := range p.Inventory {
		count += item.Count * bit(item.ID == id)
	}
	return count
}

func (s *Server) viewItem(st stack, slot int) Item {
	item, c := Item{ID: st.ID, Count: st.Count, Slot: slot}, st.Components
	if len(c) == 0 {
		return item
	}
	item.Damage, item.Unbreakable, item.Components = c.Int(damageKey), c[unbreakableKey] != nil, s.version.nbt.Compact(c)
	plain := func(t nbt.Tag) string {
		words, _ := s.storedComponent(t) // a bad one shows nothing
		return words.Plain()
	}
	for _, key := range []string{"minecraft:item_name", "minecraft:custom_name"} {
		if c[key] != nil {
			item.Name = plain(c[key])
		}
	}
	for _, line := range c.Items("minecraft:lore") {
		item.Lore = append(item.Lore, plain(line))
	}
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

func (s *Server) viewItems(slots []stack) (items []Item) {
	for slot, st := range slots {
		if st.Count > 0 {
			items = append(items, s.viewItem(st, slot))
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
		Inventory: s.viewItems(p.Slots[:slotEnder]), EnderChest: s.viewItems(p.Slots[slotEnder:]), Held: s.viewItem(p.hand(), p.Selected), Teleports: p.teleports, Gives: p.gives,
		Points: p.Points, Yaw: p.Facing.Yaw, Pitch: p.Facing.Pitch, Riding: p.vehicle != nil, Sneaking: p.sneaking(),
		Food: fullFood - p.Hunger, Air: fullAir - p.Breath, Fire: p.Fire,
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
	if p.watching {
		view.Watching = p.camera.name()
	}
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

// Chat returns each line that a player has seen in this folder's life: chat and dialogs, and behind a label
// such as "[title] ", "[subtitle] " or "[sound] " what is not chat. The action bar is left out.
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
		menu.Body, menu.Buttons, menu.Tooltips = slices.Clone(menu.Body), slices.Clone(menu.Buttons), slices.Clone(menu.Tooltips)
	}
	return menu
}
