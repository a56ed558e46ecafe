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
}

type shownPlayer struct {
	hud       hud
	camera    camera
	softUntil director.Ticks // the server's tick until which a fall does not hurt
}

func (ps *players) update(r *Round, mail *Mailroom, meddling meddling) []protocol.Command {
	var mailing mccmd.Mailing
	var after []protocol.Command // once everyone is in their place
	for _, st := range r.standings {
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
		switch {
		case !row.Alive:
		case st.Mode == director.Free:
			// A last move takes them off a platform, and letting go then takes them home, if the pack knows where that is.
			mail.deliver(r, st.Player, row, &mailing)
			p.hold(r, st, row, meddling, &mailing)
		default:
			if r.Arrived[st.Player] && mail.AwaitsMove(st.Player, true) {
				// They may have come back in mid-air, where a platform was.
				p.softUntil = r.Tick + r.Rules.FallGrace
			}
			p.hold(r, st, row, meddling, &mailing)
			mail.deliver(r, st.Player, row, &mailing)
			after = append(after, p.camera.update(r, st)...)
		}
		after = append(after, p.hud.update(r, st, &mailing)...)
	}
	return append(mailing.Flush(), after...)
}

func (p *shownPlayer) hold(r *Round, st director.Standing, row protocol.Row, meddling meddling, mailing *mccmd.Mailing) {
	st.NoFall = st.NoFall || r.Tick < p.softUntil
	hold := holdFor(r, st)
	fit := hold.Compare(row)
	// A plugin that owns teams would be fought at every poll, and only the sweep is at stake.
	if fit == mccmd.Fits || fit == mccmd.OtherTeam && meddling[string(fit)] >= keepsHappening && r.Settings == nil {
		return
	}
	if fit != mccmd.Lacking {
		r.meddled(string(fit))
	}
	mailing.Add(r.id(st.Player), hold.Apply)
}

func holdFor(r *Round, st director.Standing) mccmd.Hold {
	dealt := r.Game.Phase.Running() || r.Game.Phase == director.Ended
	return r.Builder.Hold(st, mccmd.Combat{Modern: r.Config.Game.ModernCombat, PvP: r.scenery.PvP}, dealt)
}
