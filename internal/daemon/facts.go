package daemon

import (
	"chessuhc/director"
	"chessuhc/internal/daemon/view"
)

// facts is a copy of all that viewers may be shown.
func (d *Daemon) facts() view.Facts {
	s, game := d.settings, d.record.Game
	return view.Facts{
		Config: s.config, Rules: s.rules, Game: game,
		Reveals: d.record.Evening.Reveals, Feed: d.chronicle.feed, Games: d.chronicle.games,
		Centre: d.board.Origin().Pair(), Landmarks: d.board.Announced(s.config, game), Pregen: d.board.Progress(game),
		Vitals: d.session.Vitals(), Acts: d.chronicle.acts, Cast: d.record.Evening.Cast, Now: d.opts.Now(), Peeked: d.chronicle.recorder.Spoiled,
		Health: view.Health{
			Connected: d.health.connected, Problem: d.health.problem, Minecraft: d.session.Version().ID, Log: d.doorbell.state(),
			Latency: d.session.Latency(), ConfigError: s.mistakes, Skipped: s.config.Skipped(d.session.Version()), Waiting: s.waiting,
		},
	}
}

func (d *Daemon) publish(wake bool) {
	facts := d.facts()
	facts.Playback = d.chronicle.tape.Roll(&facts)
	d.Show(facts, wake)
	d.tellDiscord()
}

// showStall runs while a turn is stuck, without the lock.
func (d *Daemon) showStall() {
	d.Amend(func(f *view.Facts) { f.Health.Connected, f.Health.Problem = false, director.Say("daemon.problem.hung") })
}
