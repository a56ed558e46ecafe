package daemon

import (
	"slices"

	"chessuhc/director"
	"chessuhc/internal/daemon/reconcile"
	"chessuhc/internal/daemon/recorder"
	"chessuhc/internal/daemon/view"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// apply hands a round to each part that keeps some of it, and returns the commands that follow.
// The acknowledgement comes first, since the pack ignores a hold on someone whose death has had none.
func (d *Daemon) apply(r *round, timed bool) []protocol.Command {
	was := d.record.Game
	d.record.Game = r.game
	commands := d.session.Done(r.Reading, r.tick)
	d.keepHistory(r, was)
	if r.game.Phase != was.Phase || r.opens {
		commands = append(commands, d.changePhase(r)...)
	}

	next := d.reconcileRound()
	next.Reading, next.Was, next.Timed, next.Opens = r.Reading, was, timed, r.opens
	next.Intents = slices.Concat(r.intents, d.notices.take(), d.panel.answer(r.clicks, d.facts, d.notices))
	d.overhear(next)
	d.reconciler.Record(next)
	commands = append(commands, d.reconciler.Commands(next)...)
	if r.deal != nil {
		commands = reconcile.WithProgress(commands, d.notices.render(director.Say("daemon.dealing")))
	}
	if len(commands) > 0 {
		commands = d.reconciler.Menus.Fill(commands)
	}
	if d.reconciler.Mail.Crowded() {
		d.saveWorld()
	}
	d.session.Freeze(r.game.Phase, r.Tick)
	return commands
}

func (d *Daemon) reconcileRound() *reconcile.Round {
	r := &reconcile.Round{
		Game: d.record.Game, Rules: d.settings.rules, Config: d.settings.config, Builder: mccmd.Builder{Version: d.session.Version()},
		Origin: d.board.Origin(), Roster: d.record.Players, Forced: d.record.Evening.Forced, Admins: d.notices.admins, Warn: d.notices.warn, Now: d.opts.Now(),
	}
	if p := d.board.Progress(r.Game); p.Done < p.Total && r.Game.Phase == director.Lobby {
		r.Bar = reconcile.Bar{Label: director.Say("daemon.pregen.bar"), Done: p.Done, Total: p.Total}
	}
	return r
}

func (d *Daemon) keepHistory(r *round, was director.State) {
	setting := func() recorder.Setting {
		cfg := d.settings.config
		return recorder.Setting{
			Dir: cfg.Dir, Minecraft: d.session.Version().ID, Language: cfg.Language, Cards: r.rules.Cards,
			Centre: d.board.Origin().Pair(), Landmarks: d.board.Landmarks(cfg), Committed: d.saver.Store.History,
		}
	}
	for _, step := range r.steps {
		if err := d.chronicle.note(step, setting); err != nil {
			d.notices.warn(director.Say("daemon.no_replay", lang.Word("Reason", err.Error())))
		}
	}
	d.chronicle.recorder.Film(was, r.game)
}

// changePhase does what is done once, when a lobby opens, or a game is dealt or stopped.
func (d *Daemon) changePhase(r *round) (commands []protocol.Command) {
	d.settings.enforce() // what waited for the game's end comes into force
	evening, cfg := &d.record.Evening, d.settings.config
	d.chore.drop()
	if r.before != nil {
		evening.Before, evening.Forced = r.before, r.forced
	}
	switch {
	case r.game.Phase == director.Lobby:
		// Never the last number, whose receipts some players still hold.
		evening.Number = (evening.Number+d.chance.IntN(1<<24-1))%(1<<24) + 1
		commands = d.board.Open(cfg, r.game)
	case r.game.Phase == director.Idle:
		commands = d.board.Clear()
	case r.deal != nil:
		d.record.Bookmark.Deaths, d.record.Bookmark.Landing = nil, true
		commands = d.board.Build(cfg, r.deal.Sites)
	default:
		return nil
	}
	// Without it a crash would lose the structures, or even the world's id, and make it look like another.
	d.saveWorld()
	return commands
}

// overhear does the part of a round's intents that is not for the server's batches.
func (d *Daemon) overhear(r *reconcile.Round) {
	clock := r.Game.Clock
	if r.Enters(director.Idle) {
		clock = r.Was.Clock
	}
	for _, intent := range r.Intents {
		switch intent := intent.(type) {
		case director.Moment:
			if intent.Kind == director.MomentCapture {
				d.saveWorld()
			}
		case director.Give:
			if intent.Fresh {
				d.saveWorld() // with the items that the kit replaces
			}
		case director.Kick:
			d.session.Kick(mccmd.Player(r.Roster[intent.Player].ID).One(), lang.Render(r.Language(intent.Player), intent.Reason))
		case director.Tell:
			if intent.To.Everyone && intent.Tone != director.ToneCountdown {
				d.announce(recorder.Line{Clock: clock, Text: intent.Text, Tone: intent.Tone})
			} else if intent.To.Host {
				d.opts.Log.Warn(d.notices.render(intent.Text))
			}
		}
	}
}

func (d *Daemon) announce(line recorder.Line) {
	d.chronicle.say(line)
	d.herald.hear(line)
	said := view.Render(d.settings.config.Language, line)
	d.opts.Log.Info(said.Text)
	if d.opts.Said != nil {
		d.opts.Said(said, d.record.Game.Phase)
	}
}
