package mccmd

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
)

// Hold is all that the pack's player/hold sets on a player. The zero Hold lets them go.
type Hold struct {
	mode                              director.Mode
	health, damage, speed, resistance int // the last three in percent
	keep                              int // the pack's cu.keep
	live, team                        bool
	marks, effects                    string // the elements of two lists
}

// Combat is how players fight.
type Combat struct {
	Modern bool // with the attack cooldown and the sweep
	PvP    bool
}

// Hold works out the hold for a standing. Dealt says that a game's kits are out.
func (s Builder) Hold(st director.Standing, combat Combat, dealt bool) Hold {
	if st.Mode == director.Free {
		return Hold{}
	}
	h := Hold{
		mode: st.Mode, health: 2 * max(st.Hearts, 1), damage: st.Strength, speed: st.Speed, resistance: st.Resistance, live: st.Live,
		// Sweeps skip teammates, and a team can forbid friendly fire, so one team for all does two jobs.
		team: !combat.Modern || !combat.PvP,
	}
	if st.Immune {
		h.resistance = 100
	}
	if st.Harmless {
		h.damage = -100
	}
	if st.Held {
		h.speed = -100
	}
	switch {
	case st.MayRise:
		h.keep = 2
	case st.KeepItems:
		h.keep = 1
	}
	truce, arrow := st.Truce && !st.Immune && !st.Harmless, st.HUD.Shown && st.HUD.Pointing
	h.marks = chosen([]option{
		{"live", st.Live}, {"dealt", dealt && st.Mode != director.Spectator}, {"team", h.team}, {"quick", !combat.Modern},
		{"peace", st.Harmless}, {"truce", truce}, {"still", st.Held}, {"soft", st.NoFall}, {"shelter", st.Sheltered},
		{"restrained", st.Harmless || truce}, {"watched", truce || arrow}, {"item", st.Item}, {"arrow", arrow},
	})
	h.effects = s.effects(st)
	return h
}

// effects spells a standing's potion effects for the pack, where levels count from 0.
// One that the version lacks is left out, or it would take the others down with it.
func (s Builder) effects(st director.Standing) string {
	if st.Potions == "" && !st.Blind && !st.Glowing {
		return ""
	}
	levels := st.Potions.Levels()
	if st.Blind {
		levels["minecraft:blindness"] = 1
	}
	if st.Glowing {
		levels["minecraft:glowing"] = 1
	}
	var elements []string
	for _, id := range slices.Sorted(maps.Keys(levels)) {
		if s.Version.HasEffect(id) {
			elements = append(elements, fmt.Sprintf(`{id:"%s",level:%d}`, strings.TrimPrefix(id, "minecraft:"), levels[id]-1))
		}
	}
	return strings.Join(elements, ",")
}

type option struct {
	name string
	on   bool
}

func chosen(options []option) string {
	var elements []string
	for _, o := range options {
		if o.on {
			elements = append(elements, strconv.Quote(o.name))
		}
	}
	return strings.Join(elements, ",")
}

// Fit is how a player, as a poll shows them, compares with a hold.
type Fit string

// The fits. The last three mean that something outside the game has changed a player who had the hold.
const (
	Fits            Fit = ""
	Lacking         Fit = "lacking" // they have yet to get it, or have died or drunk milk
	OtherMode       Fit = "mode"
	OtherAttributes Fit = "attributes"
	OtherTeam       Fit = "team"
)

// Compare goes by the checksum for what cannot be read back cheaply.
func (h Hold) Compare(row protocol.Row) Fit {
	switch {
	case h.mode == director.Free && !row.Held:
		return Fits
	case h.mode == director.Free, !row.Held, row.Lapsed, row.Sum != h.sum(), row.Live != h.live:
		return Lacking
	case row.Mode != h.mode:
		return OtherMode
	case row.Attributes != nil && *row.Attributes != (protocol.Attributes{MaxHealth: h.health, Damage: h.damage, Speed: h.speed}):
		return OtherAttributes
	case row.InTeam != h.team:
		return OtherTeam
	}
	return Fits
}

// sum is never 0, which the pack uses for "none".
func (h Hold) sum() int {
	return (int(crc32.ChecksumIEEE([]byte(h.arguments()))%1_999_999) + 1) * protocol.SumStep
}

func (h Hold) arguments() string {
	return fmt.Sprintf(`mode:"%s",health:%d,damage:"%s",speed:"%s",res:%d,keep:%d,is:[%s],effects:[%s]`,
		h.mode, h.health, decimal(float64(h.damage)/100), decimal(float64(h.speed)/100), h.resistance, h.keep, h.marks, h.effects)
}

// Apply returns the commands that put the hold on players.
func (h Hold) Apply(to Target) []protocol.Command {
	if h.mode == director.Free {
		return one("execute as %s run function chessuhc:player/release", to.living())
	}
	return one("execute as %s run function chessuhc:player/hold {sum:%d,%s}", to.living(), h.sum(), h.arguments())
}

// Bind gives a connected player their pack id.
func Bind(player director.UUID, id int) protocol.Command {
	return may("execute as %s run function chessuhc:player/bind {id:%d}", player, id)
}

// Unbind forgets every binding and HUD.
func Unbind() protocol.Command { return may("function chessuhc:unbind") }

// Revision tells the world how far its owner's game has got.
func Revision(n int) protocol.Command { return may("scoreboard players set #revision cu.v %d", n) }

// Out lists by name those who must stay spectators if they join while the daemon is away.
func Out(names []string) []protocol.Command {
	commands := one("scoreboard players reset * cu.out")
	for _, name := range names {
		if director.SafeName(name) {
			commands = append(commands, may("scoreboard players set %s cu.out 1", name))
		}
	}
	return commands
}

// Approach takes a spectator to the player whom they want to follow, or with 0 only lets go of the last.
func Approach(id, target int) []protocol.Command {
	commands := one("execute as %s run spectate", Player(id))
	if target != 0 {
		commands = append(commands, may("tp %s %s", Player(id), Player(target).One()))
	}
	return commands
}

// Follow looks through the target's eyes. A client ignores it until it has been sent the target, a while after Approach.
func Follow(id, target int) protocol.Command {
	return may("spectate %s %s", Player(target).One(), Player(id).One())
}
