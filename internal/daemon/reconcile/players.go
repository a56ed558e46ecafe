package reconcile

import (
	"chessuhc/director"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// players sends the difference between what each player should be and what the
// poll saw. Rejoining, respawning, milk and restarts all heal this way.
type players struct {
	shown map[director.UUID]*shownPlayer
	turn  int // whose hold is sent unasked next
}

type shownPlayer struct {
	hud       hud
	softUntil director.Ticks // the server's tick until which a fall does not hurt
}

func (ps *players) update(r *Round, mail *Mailroom) (commands []protocol.Command) {
	// One hold is sent again on each quiet beat, for what a poll cannot read back. A busy one must stay one packet.
	unasked := -1
	if r.Timed && len(r.Events) == 0 && len(r.standings) > 0 {
		ps.turn++
		unasked = ps.turn % len(r.standings)
	}
	for i, st := range r.standings {
		id := r.id(st.Player)
		row, online := r.Players[id]
		if !online {
			continue
		}
		p := ps.shown[st.Player]
		if p == nil || r.Arrived[st.Player] {
			p = &shownPlayer{}
			ps.shown[st.Player] = p
		}
		if row.Alive {
			if r.Arrived[st.Player] && mail.AwaitsMove(st.Player, true) {
				// They may have come back in mid-air, where a platform was.
				p.softUntil = r.Tick + r.Rules.FallGrace
			}
			st.NoFall = st.NoFall || r.Tick < p.softUntil
			if hold := holdFor(r, st); !hold.Fits(row) || i == unasked && st.Mode != director.Free {
				commands = append(commands, r.Builder.Hold(id, hold))
			}
			commands = append(commands, mail.deliver(r, st.Player, row)...)
		}
		commands = append(commands, p.hud.update(r, st)...)
	}
	return commands
}

func holdFor(r *Round, st director.Standing) mccmd.Hold {
	dealt := r.Game.Phase.Running() || r.Game.Phase == director.Ended
	return mccmd.NewHold(st, mccmd.Combat{Modern: r.Config.Game.ModernCombat, PvP: r.scenery.PvP}, dealt)
}
