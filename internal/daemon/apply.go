package daemon

import (
	"context"
	"errors"
	"slices"
	"time"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// The clock is saved this often even when nothing happens. Only a crash of both daemon and server loses that much.
const checkpoint = 60 * director.Second

// apply takes the work into the record, and returns the commands that follow
// from it. Their order matters: a hold waits for the death's acknowledgement,
// a floor must be there before its players and stay until they have left.
func (d *Daemon) apply(w *work, timed bool) []protocol.Command {
	r := d.record
	was := r.Game
	r.Game, r.Link.Tick = w.state, w.tick
	if w.state.Revision != was.Revision || r.Link.Restarted || w.state.Played/checkpoint != was.Played/checkpoint {
		d.unsaved = true
	}
	// Triggers join the ledger last, so those of an outage can be on a later page.
	r.Link.Restarted, d.contact.missed = false, d.contact.missed && w.poll.More
	d.clicks = append(d.clicks, w.clicks...)

	d.keepHistory(was, w)
	commands := append(d.acknowledge(w), d.changePhase(was, w)...)
	intents := slices.Concat(w.intents, d.pending)
	d.pending = nil

	standings := director.Standings(d.rules, w.state)
	scenery := director.SceneryOf(d.rules, w.state)
	// The blind hold waits for a quiet poll, so that an answer stays one packet.
	reassert := timed && len(w.poll.Events) == 0
	return slices.Concat(commands,
		d.setScene(scenery, standings, w.poll),
		d.speak(intents),
		d.post(intents),
		d.holdPlayers(standings, scenery.PvP, w.poll, reassert),
		d.showMenus(intents),
		d.capEnchantments(timed),
		d.strikeScene(scenery))
}

func (d *Daemon) acknowledge(w *work) []protocol.Command {
	events, l := w.poll.Events, &d.record.Link
	if len(events) == 0 {
		return nil
	}
	l.Deaths, l.Page = append(l.Deaths, w.deaths...), nil
	for _, e := range events {
		l.Page = append(l.Page, e.Key)
	}
	return []protocol.Command{protocol.Ack(events[len(events)-1].Key)}
}

// changePhase does what is done once, when a lobby opens, a game is dealt, paused or stopped.
func (d *Daemon) changePhase(was director.State, w *work) (commands []protocol.Command) {
	r, now := d.record, w.state.Phase
	if w.before != nil {
		r.Evening.Before, r.Evening.Forced = w.before, w.forced
	}
	if now == was.Phase {
		return nil
	}
	_ = d.adopt(d.config) // what waited for the game's end comes into force; that cannot fail
	switch now {
	case director.Lobby:
		commands = d.openEvening()
	case director.Idle:
		commands = d.closeEvening()
	case director.Paused:
		commands, r.Link.Frozen = d.stage.Pause(), true
	case director.Playing, director.Ended:
	}
	if was.Phase == director.Paused {
		commands = append(commands, d.stage.Resume()...)
	}
	if w.dealt != nil {
		r.Sites, r.Evening.Unsaved, r.Link.Deaths = w.sites, true, nil
		d.spoiled = time.Time{}
		commands = append(commands, d.placeSites()...)
		d.saveWorld()
	}
	return commands
}

// saveWorld asks for a save-all once the commands are out. A crash then cannot roll the world back past them.
func (d *Daemon) saveWorld() { d.contact.saves = patience }

// followUp sends what a function has no permission to.
func (d *Daemon) followUp(ctx context.Context, poll protocol.Poll) error {
	if err := d.freeze(ctx, poll); err != nil {
		return err
	}
	for _, kick := range d.shown.kicks {
		who := mccmd.Player(d.record.Players[kick.Player].ID)
		// One that the server will not carry out is dropped: the player spectates.
		if err := d.link.Kick(ctx, string(who), lang.Render(d.language(kick.Player), kick.Reason)); err != nil && !errors.Is(err, protocol.ErrUnclear) {
			return err
		}
	}
	d.shown.kicks = nil
	if d.contact.saves == 0 {
		return nil
	}
	err := d.link.Save(ctx)
	if errors.Is(err, protocol.ErrUnclear) {
		if d.contact.saves--; d.contact.saves == 0 {
			d.tellHost(director.Say("daemon.world_unsaved"))
		}
		return nil
	} else if err != nil {
		return err
	}
	d.contact.saves = 0
	if d.record.Evening.Unsaved {
		d.record.Evening.Unsaved = false
		return d.commit()
	}
	return nil
}

// freeze keeps game time still during a pause. The server forgets a freeze when it stops, and an op can undo one.
func (d *Daemon) freeze(ctx context.Context, poll protocol.Poll) error {
	c, r := &d.contact, d.record
	want, ticking := r.Game.Phase == director.Paused, poll.Tick > c.tick
	c.tick = poll.Tick
	switch {
	case c.frozen != nil && *c.frozen == want && (!want || !ticking):
		return nil
	case !r.Game.Phase.Running() && !r.Link.Frozen:
		return nil // with no game, a freeze is the host's own business
	}
	c.frozen = nil // if the reply is lost, either may be true
	if err := d.link.Freeze(ctx, want); err != nil {
		return err
	}
	c.frozen, r.Link.Frozen = &want, want
	return nil
}
