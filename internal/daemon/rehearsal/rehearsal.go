// Package rehearsal is `chessuhc doctor --play`: a dress rehearsal with one real player, who is guided in the
// game. It referees the world as a daemon does, sends the daemon's own commands, and checks their effect.
//
// It keeps nothing on disk. The pack stashes the player's things, and is told how to undo each change before
// that change is made, so the pack alone can end a rehearsal whose doctor has been killed.
package rehearsal

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/setup/config"
	"chessuhc/rcon"
)

// Options says who plays, and who hears of it.
type Options struct {
	Player string
	Wait   time.Duration // for the player, at each step that needs them
	Say    func(string)  // tells the host what is about to happen
	Result func(probe.Result)
	Report Listener
	Clock  Clock // nil for the wall clock
}

// Listener hears all that passes between the rehearsal and the server, and the name of each player who is online.
type Listener interface {
	Hear(command, reply string, err error)
	Hide(name string)
}

// ErrInPlay refuses a rehearsal while the world has a lobby or a game.
var ErrInPlay = errors.New("a lobby or a game is open, and a rehearsal would upset it; wait for its end or run 'chessuhc stop', and try again")

// Play runs the rehearsal. An error says that it was refused or cut short; a step that fails is only a Result.
func Play(ctx context.Context, cfg *config.Config, opts Options) (err error) {
	r := &run{link: newLink(cfg, opts), config: cfg, wait: opts.Wait, token: firstToken}
	defer func() { err = errors.Join(err, r.session.Close()) }()
	if err := r.mayBegin(ctx); err != nil {
		return err
	}
	if err := r.findPlayer(ctx, opts.Player); err != nil {
		return err
	}
	opts.Say("The player is " + r.player.Name + ".\n" + strings.Join(lang.RenderAll(lang.English, notice()), "\n"))
	defer func() { err = errors.Join(err, r.end(context.WithoutCancel(ctx))) }()
	r.open(ctx)
	for _, s := range steps {
		result := r.take(ctx, s)
		if opts.Result(result); r.err != nil {
			return fmt.Errorf("the rehearsal was cut short at %q: %w", s.name, r.err)
		}
		if s.vital && result.Outcome == probe.Fail {
			return fmt.Errorf("the rehearsal cannot go on without %q", s.name)
		}
	}
	return nil
}

// run is one rehearsal.
type run struct {
	*link
	config  *config.Config
	wait    time.Duration
	builder mccmd.Builder
	stage   stage
	token   int // of the next button
	frozen  bool
}

// mayBegin looks at the world before it is claimed.
func (r *run) mayBegin(ctx context.Context) error {
	client := r.session.Client()
	poll, err := protocol.Retry(func() (protocol.Poll, error) { return client.Poll(ctx, false) })
	if err != nil {
		return err
	}
	open, err := client.Insist(ctx, "execute if data storage chessuhc:state rehearsal")
	if err != nil {
		return err
	}
	frozen, err := client.Frozen(ctx)
	rehearsing := strings.HasPrefix(open, "Test passed")
	switch {
	case poll.Revision > 0 && !rehearsing:
		return ErrInPlay
	case frozen:
		return errors.New("the server's time is frozen; run /tick unfreeze, and try again")
	case rehearsing:
		return errors.New("another rehearsal is on; wait for its end. One whose doctor was killed ends by itself after 15 seconds")
	}
	return err
}

func (r *run) findPlayer(ctx context.Context, name string) error {
	if r.read(ctx); r.err != nil {
		return r.err
	}
	var online []string
	for _, p := range r.now.Present {
		if online = append(online, p.Name); strings.EqualFold(p.Name, name) {
			r.player, r.id = p, r.stored.Players[p.UUID].ID
		}
	}
	switch {
	case len(online) == 0:
		return fmt.Errorf("nobody is online; join the server as %s, and try again", name)
	case r.id == 0:
		return fmt.Errorf("%s is not online; join the server, or give --play one of: %s", name, strings.Join(online, ", "))
	case !r.row().Alive:
		return fmt.Errorf("%s is on the death screen; respawn, and try again", r.player.Name)
	case r.row().Held:
		return fmt.Errorf("%s still has what an earlier game gave them; start 'chessuhc run', which gives them their own things back, and try again", r.player.Name)
	}
	r.builder = mccmd.Builder{Version: r.session.Version()}
	return nil
}

// notice says what will happen, and what cannot be given back. It names nobody, since commands go into the report.
func notice() []director.Text {
	return []director.Text{
		director.Say("rehearsal.notice.plan"),
		director.Say("rehearsal.notice.kept"),
		director.Say("rehearsal.notice.lost"),
		director.Say("rehearsal.notice.others"),
		director.Say("rehearsal.notice.cancel"),
	}
}

// readingTime is how long the player has to read the notice, and to leave.
const readingTime = 15 * time.Second

// open puts the pack in charge of the ending, and warns the player. Nothing of theirs is changed yet.
func (r *run) open(ctx context.Context) {
	// Tied, so that the world is never marked as busy without a rehearsal that will end.
	r.send(ctx, together(one(r.as("function chessuhc:rehearsal/open")), r.session.Done(r.now, r.now.Tick)))
	r.undoneBy(ctx, mccmd.Chat("tag=cu.rehearsing,tag=cu.held", r.words("stopped"), director.ToneAlert), one(mccmd.Unstock()))
	code := r.config.Language
	word := func(id string) string { return lang.Render(code, director.Say("daemon.hud."+id)) }
	r.send(ctx, mccmd.Triggers(nil), mccmd.Speaks(r.target(), code == lang.French), r.builder.HUDWords(code, word("episode"), word("offline")),
		one(r.builder.PowerItem(code, word("item"), []string{word("item_click"), word("item_sneak")}), r.builder.HUDNote(code, "")))
	for _, line := range lang.RenderAll(code, notice()) {
		r.send(ctx, mccmd.Chat(r.target(), line, director.ToneAlert))
	}
	r.until(ctx, min(readingTime, r.wait), func() bool { return false })
}

// take runs one step.
func (r *run) take(ctx context.Context, s step) probe.Result {
	var result probe.Result
	if r.err == nil {
		result = s.do(ctx, r)
	}
	failures := r.takeFailures()
	switch {
	case r.err != nil && (ctx.Err() != nil || errors.Is(r.err, errLeft)):
		result = skipped("cut short")
	case r.err != nil:
		if result = failed("%v", r.err); errors.Is(r.err, rcon.ErrNotSent) {
			result.Fix = "the server has gone; start it, join it to get your things back, and try again"
		}
	case failures != nil && result.Outcome == probe.Fail:
		result.Detail = strings.Join(slices.Insert(failures, 0, result.Detail), "; ")
	case failures != nil:
		result = failed("%s", strings.Join(failures, "; "))
	}
	if result.Name = s.name; result.Outcome == probe.Fail && result.Fix == "" {
		result.Fix = usualFix
	}
	return result
}

const usualFix = "look in the server's log for \"Failed to load\", and try again without the plugins, mods or packs that could have a hand in this; " +
	"if it still fails, run this again with --report FILE, and send that file to chessuhc's maintainers"

// end has the pack undo everything. It needs no batch, so it works whatever became of the last one.
func (r *run) end(ctx context.Context) error {
	client := r.session.Client()
	var thaw error
	if r.frozen {
		if _, thaw = protocol.Retry(func() (bool, error) { return true, client.Freeze(ctx, false) }); thaw != nil {
			thaw = fmt.Errorf("the server's time may still be frozen; run /tick unfreeze: %w", thaw)
		}
	}
	_, err := protocol.Retry(func() (string, error) {
		reply, err := client.Exec(ctx, "function chessuhc:rehearsal/end")
		if err == nil && !strings.Contains(reply, "rehearsal/end returned 1") {
			err = protocol.ErrUnclear
		}
		return reply, err
	})
	if err != nil {
		err = fmt.Errorf("the pack could not be told that the rehearsal is over (%w); it ends it by itself after 15 seconds of the server's time", err)
	}
	return errors.Join(thaw, err)
}
