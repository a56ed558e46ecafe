package protocol

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/snbt"
)

// Player is someone connected.
type Player struct {
	UUID director.UUID
	Name string
}

var (
	listReply = regexp.MustCompile(`^There are (\d+) of a max of \d+ players online: ?(.*)\n?$`)
	// Names hold no spaces, so none can pass for a second entry.
	listEntry = regexp.MustCompile(`(?:^|, )(\S+) \(([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\)`)
)

// Players lists who is connected.
func (l Client) Players(ctx context.Context) ([]Player, error) {
	groups, err := l.askVanilla(ctx, "list uuids", listReply)
	if err != nil {
		return nil, err
	}
	var players []Player
	for _, entry := range listEntry.FindAllStringSubmatch(groups[2], -1) {
		players = append(players, Player{director.UUID(entry[2]), entry[1]})
	}
	if strconv.Itoa(len(players)) != groups[1] {
		return nil, unclear("list uuids", groups[0])
	}
	return players, nil
}

// PackState is what the server makes of our pack.
type PackState int

// The states.
const (
	PackMissing PackState = iota
	PackDisabled
	PackEnabled
)

var (
	packsReply = regexp.MustCompile(`(?s)^There are (?:no|\d+) data pack\S* enabled(.*?)There are (?:no more|\d+) data pack(.*)$`)
	ourPack    = regexp.MustCompile(`\[(file/chessuhc(?:\.zip)?) `)
)

// Pack tells a missing pack from a server that is merely reloading, and gives the server's name for it.
func (l Client) Pack(ctx context.Context) (state PackState, name string, err error) {
	groups, err := l.ask(ctx, "datapack list", packsReply)
	if err != nil {
		return PackMissing, "", err
	}
	if m := ourPack.FindStringSubmatch(groups[1]); m != nil {
		return PackEnabled, m[1], nil
	}
	if m := ourPack.FindStringSubmatch(groups[2]); m != nil {
		return PackDisabled, m[1], nil
	}
	return PackMissing, "", nil
}

var reloadReply = regexp.MustCompile(`^Reloading!\s*$`)

// Reload makes the server read its packs again, and enable new ones.
func (l Client) Reload(ctx context.Context) error {
	packs, err := l.Exec(ctx, "datapack list")
	if err != nil {
		return err
	}
	// Spigot's own reload restarts its plugins without asking.
	if strings.Contains(packs, "[file/bukkit ") {
		_, err = l.ask(ctx, "minecraft:reload", reloadReply)
	} else {
		_, err = l.askVanilla(ctx, "reload", reloadReply)
	}
	return err
}

var (
	saveReply   = regexp.MustCompile(`Saved the game`)
	freezeReply = regexp.MustCompile(`^The game is (frozen|running)`)
)

// Save makes the world's three ages, of players, storage and chunks, one again.
// Like Freeze and Kick it needs more permission than a function has.
func (l Client) Save(ctx context.Context) error {
	_, err := l.askVanilla(ctx, "save-all", saveReply)
	return err
}

// Freeze stops or restarts game time and mobs. The server forgets it when it stops.
func (l Client) Freeze(ctx context.Context, frozen bool) error {
	command := "tick unfreeze"
	if frozen {
		command = "tick freeze"
	}
	_, err := l.askVanilla(ctx, command, freezeReply)
	return err
}

var kickReply = regexp.MustCompile(`^Kicked |^No player was found`)

// Kick disconnects whoever a selector finds, if they are still there.
func (l Client) Kick(ctx context.Context, selector, reason string) error {
	_, err := l.askVanilla(ctx, "kick "+selector+" "+reason, kickReply)
	return err
}

// 26.3 drops the colon.
var ruleReply = regexp.MustCompile(`is currently set to:? (\w+)\s*$`)

// GameRule reads a rule by this version's name for it.
func (l Client) GameRule(ctx context.Context, name string) (string, error) {
	groups, err := l.query(ctx, "gamerule "+name, ruleReply)
	if err != nil {
		return "", err
	}
	return groups[1], nil
}

var borderReply = regexp.MustCompile(`^The world border is currently (\d+)`)

// Border reads the overworld border's size.
func (l Client) Border(ctx context.Context) (int, error) {
	return Retry(func() (int, error) { return l.askInt(ctx, "worldborder get", borderReply) })
}

// SpawnCommand prints the position that RCON's commands run at.
const SpawnCommand = "execute if function chessuhc:spawn run data get storage chessuhc:tmp row.p"

var spawnReply = regexp.MustCompile(`^Storage chessuhc:tmp has the following contents: (\[.*\])\s*$`)

// Spawn reads the world spawn, which is that position.
func (l Client) Spawn(ctx context.Context) (director.Spot, error) {
	groups, err := l.query(ctx, SpawnCommand, spawnReply)
	if err != nil {
		return director.Spot{}, err
	}
	v, err := snbt.Parse(groups[1])
	return readSpot(v), err
}

// Hand reads what a player holds, or nothing. It serialises the whole player, so it is for a click, not a poll.
func (l Client) Hand(ctx context.Context, player director.UUID) (item string, count int, err error) {
	reply, err := l.Exec(ctx, fmt.Sprintf("data get entity %s SelectedItem", player))
	if err != nil {
		return "", 0, err
	}
	_, text, _ := strings.Cut(reply, " has the following entity data: ")
	stack, _ := snbt.Parse(text) // an empty hand has no such field
	return stack.Get("id").Text, stack.Int("count"), nil
}

// ItemCheck goes before an item to have the server parse that item. Plugins take
// over `give`, even after `execute run`, but they leave `execute if` alone.
const ItemCheck = "execute if items entity @a[tag=cu.nobody] weapon.mainhand "

// World is the settings that a game changes.
type World struct {
	Rules  map[string]string `json:"rules"` // by their modern names
	Border int               `json:"border"`
	Spawn  director.Spot     `json:"spawn"`
}

// World reads them, given the modern names of the game rules.
func (l Client) World(ctx context.Context, version mc.Version, rules []string) (w *World, err error) {
	w = &World{Rules: map[string]string{}}
	for _, modern := range rules {
		if name, exists := version.GameRule(modern); exists {
			if w.Rules[modern], err = l.GameRule(ctx, name); err != nil {
				return nil, err
			}
		}
	}
	if w.Border, err = l.Border(ctx); err != nil {
		return nil, err
	}
	w.Spawn, err = l.Spawn(ctx)
	return w, err
}
