package mccmd

import (
	"fmt"
	"hash/crc32"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
)

// Hold is all that the pack's player/hold sets on a player.
type Hold struct {
	mode          director.Mode
	health, rate  int
	damage, speed int // percent
	resistance    int

	live, keep, kit, team, peace, still, soft, blind, glow bool
}

// Combat is how players fight.
type Combat struct {
	Modern bool // with the attack cooldown and the sweep
	PvP    bool
}

// NewHold works out the hold for a standing. Dealt says that a game's kits are out.
func NewHold(st director.Standing, combat Combat, dealt bool) Hold {
	if st.Mode == director.Free {
		return Hold{}
	}
	h := Hold{
		mode: st.Mode, health: 2 * max(st.Hearts, 1), rate: 1024,
		damage: st.Strength, speed: st.Speed, resistance: st.Resistance,
		live: st.Live, keep: st.KeepItems, kit: dealt && st.Mode != director.Spectator,
		peace: st.Harmless, still: st.Held, soft: st.NoFall, blind: st.Blind, glow: st.Glowing,
		// Sweeps skip teammates, and a team can forbid friendly fire, so one team for all does two jobs.
		team: !combat.Modern || !combat.PvP,
	}
	if combat.Modern {
		h.rate = 4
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
	return h
}

// Fits reports whether the poll shows a player as the hold wants them. The
// checksum covers what cannot be read back cheaply.
func (h Hold) Fits(row protocol.Row) bool {
	if h.mode == director.Free {
		return !row.Held
	}
	return row.Held && !row.Lapsed && row.Sum == h.sum() && row.Mode == h.mode && row.Live == h.live &&
		row.Health == h.health && row.Damage == h.damage && row.Speed == h.speed
}

// sum is never 0, which the pack uses for "none".
func (h Hold) sum() int {
	return (int(crc32.ChecksumIEEE([]byte(h.arguments()))%1_999_999) + 1) * protocol.SumStep
}

func (h Hold) arguments() string {
	return fmt.Sprintf(`mode:"%s",health:%d,rate:%d,damage:"%s",speed:"%s",res:%d,live:%d,keep:%d,kit:%d,team:%d,peace:%d,still:%d,soft:%d,blind:%d,glow:%d`,
		h.mode, h.health, h.rate, decimal(float64(h.damage)/100), decimal(float64(h.speed)/100), h.resistance,
		bit(h.live), bit(h.keep), bit(h.kit), bit(h.team), bit(h.peace), bit(h.still), bit(h.soft), bit(h.blind), bit(h.glow))
}

// Hold applies a hold, or lets a free player go.
func (Builder) Hold(id int, h Hold) protocol.Command {
	if h.mode == director.Free {
		return may("execute as %s run function chessuhc:player/release", living(id, ""))
	}
	return may("execute as %s run function chessuhc:player/hold {sum:%d,%s}", living(id, ""), h.sum(), h.arguments())
}

// Bind gives a connected player their pack id.
func Bind(player director.UUID, id int) protocol.Command {
	return may("execute as %s run function chessuhc:player/bind {id:%d}", player, id)
}

// Unbind forgets every binding and HUD, after a restart or in a world that may hold another daemon's.
func Unbind() []protocol.Command {
	return []protocol.Command{
		may("function chessuhc:setup"),
		may("scoreboard players reset * cu.id"),
		may("data remove storage chessuhc:state hud"),
	}
}

// Out lists by name those who must stay spectators if they join while the daemon is away.
func (Builder) Out(names []string) []protocol.Command {
	commands := []protocol.Command{may("scoreboard players reset * cu.out")}
	for _, name := range names {
		if director.SafeName(name) {
			commands = append(commands, may("scoreboard players set %s cu.out 1", name))
		}
	}
	return commands
}
