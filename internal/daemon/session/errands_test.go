package session

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/rcon"
)

// desk is Errands with a server that answers as a real one does, but for the commands that it is told to fail.
type desk struct {
	*Errands
	fails map[string]error // by the command's first word; protocol.ErrUnclear is an empty reply
	seen  []string         // commands, warnings and confirmed saves
}

func (d *desk) Exec(_ context.Context, command string) (string, error) {
	plain, again := strings.CutPrefix(command, "minecraft:")
	verb := strings.Fields(plain)[0]
	if !again {
		d.seen = append(d.seen, command)
	}
	if err := d.fails[verb]; errors.Is(err, protocol.ErrUnclear) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return map[string]string{"save-all": "Saved the game", "tick": "The game is frozen", "kick": "Kicked Ada"}[verb], nil
}

func (d *desk) save() { d.SaveWorld(func() { d.seen = append(d.seen, "saved") }) }

func (d *desk) run(times int) {
	for range times {
		_ = d.RunErrands(context.Background())
	}
}

// beats are turns in one phase, between which so many ticks pass.
func (d *desk) beats(n int, phase director.Phase, ticks director.Ticks) {
	for range n {
		poll := protocol.Poll{Tick: d.tick + ticks, Online: 2}
		d.watchTime(poll)
		d.Freeze(phase, poll.Tick)
		d.run(1)
	}
}

func TestErrands(t *testing.T) {
	type fails = map[string]error
	const save, freeze, unfreeze, kick = "save-all", "tick freeze", "tick unfreeze", "kick Ada bye"
	const unsaved, unfrozen = "daemon.world_unsaved", "daemon.unfrozen"
	tooSlow := errors.Join(rcon.ErrNoReply, os.ErrDeadlineExceeded)
	for name, c := range map[string]struct {
		fails fails
		do    func(*desk)
		want  []string
	}{
		"two saves are one":      {nil, func(d *desk) { d.save(); d.save(); d.run(2) }, []string{save, "saved"}},
		"a freeze goes first":    {nil, func(d *desk) { d.save(); d.beats(1, director.Paused, 0) }, []string{freeze, save, "saved"}},
		"a slow save, not again": {fails{save: tooSlow}, func(d *desk) { d.save(); d.run(5); d.save(); d.run(5) }, []string{save, unsaved}},
		"but after a restart": {
			fails{save: tooSlow}, func(d *desk) {
				d.save()
				d.run(5)
				d.restarted()
				d.fails = nil
				d.save()
				d.run(1)
			},
			[]string{save, unsaved, save, "saved"},
		},
		"a refused save holds nothing up": {
			fails{save: protocol.ErrUnclear}, func(d *desk) { d.save(); d.Kick("Ada", "bye"); d.run(9) },
			[]string{save, kick, save, save, unsaved},
		},
		"a server that is down uses up no tries": {
			fails{save: rcon.ErrNotSent}, func(d *desk) { d.save(); d.Kick("Ada", "bye"); d.run(4); d.fails = nil; d.run(1) },
			[]string{save, save, save, save, save, "saved", kick},
		},
		"a refused kick is let go": {fails{"kick": protocol.ErrUnclear}, func(d *desk) { d.Kick("Ada", "bye"); d.run(9) }, []string{kick, kick, kick}},
		"a pause and its end": {
			nil, func(d *desk) { d.beats(9, director.Paused, 0); d.beats(9, director.Playing, 13) }, []string{freeze, unfreeze},
		},
		"an op unfreezes a pause": {
			nil, func(d *desk) {
				d.beats(1, director.Paused, 0)
				d.beats(1, director.Paused, 13)
				d.beats(9, director.Paused, 0)
			}, []string{freeze, freeze},
		},
		"an op freezes a game": {
			nil, func(d *desk) { d.beats(1, director.Playing, 13); d.beats(30, director.Playing, 0) }, []string{unfreeze, unfreeze},
		},
		"with no game a freeze is the host's": {nil, func(d *desk) { d.beats(9, director.Idle, 0); d.beats(9, director.Lobby, 0) }, nil},
		"a stop ends the daemon's own freeze": {
			nil, func(d *desk) { d.beats(1, director.Paused, 0); d.beats(9, director.Idle, 0) }, []string{freeze, unfreeze},
		},
		"a server that will not freeze": {
			fails{"tick": protocol.ErrUnclear}, func(d *desk) { d.beats(30, director.Paused, 13) }, []string{freeze, freeze, freeze, unfrozen},
		},
	} {
		d := &desk{fails: c.fails}
		d.Errands = &Errands{client: protocol.Client{Conn: d}, bookmark: new(Bookmark), warn: func(text director.Text) { d.seen = append(d.seen, text.ID) }}
		if c.do(d); !slices.Equal(d.seen, c.want) {
			t.Errorf("%s: got %q, want %q", name, d.seen, c.want)
		}
	}
}
