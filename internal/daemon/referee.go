package daemon

import (
	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/board"
	"chessuhc/internal/daemon/session"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/daemon/view"
	"chessuhc/internal/minecraft/protocol"
)

// referee is the daemon as its session sees it.
type referee struct{ d *Daemon }

func (r referee) Game() director.State    { return r.d.record.Game }
func (r referee) Commit() error           { return r.d.commit() }
func (r referee) Warn(text director.Text) { r.d.notices.warn(text) }

func (r referee) progress(done, total int) {
	if dealing := r.d.Facts().Game.Game != r.d.record.Game.Game; dealing {
		r.d.Amend(func(f *view.Facts) { f.Deal = api.Progress{Done: done, Total: total} })
	}
	if r.d.opts.Progress != nil {
		r.d.opts.Progress(r.d.notices.render(director.Say("daemon.sending")), done, total)
	}
}

func (r referee) Recover(kind session.Break) []protocol.Command {
	d := r.d
	d.chore.drop()
	d.reconciler.Forget()
	if kind == session.NewWorld {
		if d.record.Bookmark.World != 0 {
			d.opts.Log.Warn("the server runs a different world from last time")
		}
		d.forgetWorld()
		return nil
	}
	d.opts.Log.Info("sending everything again, after a restart of the server, a rehearsal or another referee")
	commands := d.board.Restore(d.settings.config)
	if commands != nil {
		d.saveWorld()
	}
	return commands
}

// forgetWorld drops all that was true only of the world that the daemon was in.
func (d *Daemon) forgetWorld() {
	r := d.record
	r.Game, _ = director.Step(d.settings.rules, r.Game, director.Stop{})
	r.ForgetWorld()
	r.Evening, r.Board = store.Evening{}, board.Stored{}
	clear(r.Mail)
}

// saveWorld asks for a save-all once the commands are out.
func (d *Daemon) saveWorld() {
	d.session.SaveWorld(func() {
		d.board.WorldSaved()
		d.reconciler.Mail.WorldSaved(d.record.Game.Phase == director.Idle)
		_ = d.commit() // a failure is in d.fatal
	})
}
