package daemon

import (
	"maps"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// shown is what has been sent of the things that a poll cannot read back.
// Forgetting it is always safe: everything is then sent again.
type shown struct {
	scene    map[string][]protocol.Command
	border   *shownBorder
	players  map[director.UUID]*shownPlayer
	failures map[string]bool
	kicks    []director.Kick
	turn     int // whose hold is sent blind next
}

type shownPlayer struct {
	arrived   bool // bound since the last round
	language  string
	hud       *hudKey
	text      mccmd.HUD
	delivered map[string]int // times sent, by receipt
	softUntil director.Ticks // the server's tick
}

// hudKey is all that a HUD's text depends on.
type hudKey struct {
	director.HUD
	language string
	paused   bool
	rules    *director.Rules
}

func (d *Daemon) forgetShown() {
	d.shown = shown{scene: map[string][]protocol.Command{}, players: map[director.UUID]*shownPlayer{}, failures: map[string]bool{}}
}

func (d *Daemon) player(uuid director.UUID) *shownPlayer {
	p := d.shown.players[uuid]
	if p == nil {
		p = &shownPlayer{}
		d.shown.players[uuid] = p
	}
	return p
}

// holdPlayers sends the difference between what each player should be and what
// the poll saw. Rejoining, respawning, milk and restarts all heal this way.
func (d *Daemon) holdPlayers(standings []director.Standing, pvp bool, poll protocol.Poll, reassert bool) (commands []protocol.Command) {
	blind := -1
	if reassert && len(standings) > 0 {
		d.shown.turn++
		blind = d.shown.turn % len(standings)
	}
	for i, st := range standings {
		known := d.record.Players[st.Player]
		row, online := poll.Players[known.ID]
		if !online {
			continue
		}
		p := d.player(st.Player)
		if !row.Alive || row.Held && row.Sum == 0 {
			p.delivered = nil // they may have been dead when a parcel came
		}
		if row.Alive {
			if p.arrived && d.awaitsMove(st.Player) {
				// They may have come back in mid-air, where a platform was.
				p.softUntil = poll.Tick + d.rules.FallGrace
			}
			st.NoFall = st.NoFall || poll.Tick < p.softUntil
			hold := d.holdFor(st, d.record.Game, pvp)
			if !hold.Fits(row) || i == blind && st.Mode != director.Free {
				commands = append(commands, d.stage.Hold(known.ID, hold))
			}
			commands = append(commands, d.deliver(st, known.ID, row)...)
		}
		if held := row.Held || st.Mode != director.Free; held != known.Held {
			known.Held = held
			d.record.Players[st.Player], d.unsaved = known, true
		}
		commands = append(commands, d.showHUD(st, known.ID, p)...)
		p.arrived = p.arrived && poll.More
	}
	return commands
}

func (d *Daemon) holdFor(st director.Standing, game director.State, pvp bool) mccmd.Hold {
	dealt := game.Phase.Running() || game.Phase == director.Ended
	return mccmd.NewHold(st, mccmd.Combat{Modern: d.config.Game.ModernCombat, PvP: pvp}, dealt)
}

func (d *Daemon) showHUD(st director.Standing, id int, p *shownPlayer) (commands []protocol.Command) {
	key := hudKey{st.HUD, d.language(st.Player), d.record.Game.Phase == director.Paused, d.rules}
	if key.language != p.language {
		p.language = key.language
		commands = append(commands, d.stage.Speaks(id, key.language == lang.French))
	}
	if p.hud != nil && *p.hud == key {
		return commands
	}
	text := d.hudText(key)
	if p.hud == nil || text != p.text {
		commands = append(commands, d.stage.HUD(id, p.text, text)...)
	}
	p.hud, p.text = &key, text
	return commands
}

func (d *Daemon) hudText(key hudKey) mccmd.HUD {
	if !key.Shown {
		return mccmd.HUD{}
	}
	text := director.Say("daemon.hud.spectator")
	if unit, camp := d.rules.Cards.Unit(key.Role), d.rules.Cards.Nation(key.Camp); unit != nil && camp != nil {
		id := "daemon.hud.playing"
		if key.Square == "" {
			id = "daemon.hud.captured"
		}
		text = director.Say(id, plain("Square", key.Square),
			director.With("Role", director.Text{Local: unit.Name}), director.With("Camp", director.Text{Local: camp.Name}))
	}
	if key.paused {
		text = director.Say("daemon.hud.paused", director.With("Rest", text))
	}
	return mccmd.HUD{
		Before:  lang.Render(key.language, director.Say("daemon.hud.episode")),
		After:   lang.Render(key.language, text),
		Offline: lang.Render(key.language, director.Say("daemon.hud.offline")),
	}
}

// capEnchantments enforces the host's caps, but not on what a player's role gave them.
func (d *Daemon) capEnchantments(timed bool) (commands []protocol.Command) {
	caps := d.config.Game.EnchantmentCaps
	if !timed || d.record.Game.Phase != director.Playing {
		return nil
	}
	for _, enchantment := range slices.Sorted(maps.Keys(caps)) {
		var allowed []mccmd.Allowance
		for _, seat := range d.record.Game.Seats {
			if level := d.record.Mail[seat.Player].Gifted[enchantment]; seat.Alive && level > caps[enchantment] {
				allowed = append(allowed, mccmd.Allowance{ID: d.record.Players[seat.Player].ID, Level: level})
			}
		}
		commands = append(commands, d.stage.Cap(enchantment, caps[enchantment], allowed)...)
	}
	return commands
}
