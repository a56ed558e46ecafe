// Package demo plays a whole game of bots through the real daemon, and tells it as it goes.
package demo

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon"
	"chessuhc/internal/history"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/ui/replay"
	"chessuhc/internal/ui/web"
)

// Options says what game to play.
type Options struct {
	Players   int
	Seed      int64
	Minecraft string
	Paper     bool
	Speed     float64 // times real time; 0 for as fast as it goes
	Dir       string  // the server's folder, which is kept; empty for a temporary one
	Color     bool
	Cards     []cards.File // played on top of the built-in ones
}

// Bots tire of each other sooner than people do, so the hour is played in a quarter of the time.
const settings = `game:
  episode: 5m
  reveal_every: 75s
  scouting_from: 5m
web:
  listen: 127.0.0.1:0
`

// No game of bots takes this long unless something is broken.
const tooLong = 3 * 60 * 60

// Run plays one game to its end. The last line that it writes is the result.
func Run(ctx context.Context, out io.Writer, opts Options) (err error) {
	counts, err := compose(opts)
	if err != nil {
		return err
	}
	dir, cleanUp, err := folder(opts.Dir)
	if err != nil {
		return err
	}
	defer cleanUp()
	n := &narrator{out: out, color: opts.Color}
	r, err := rig.New(rig.Options{
		Dir: dir, Config: settings,
		Server: practice.Options{Version: opts.Minecraft, Seed: opts.Seed, Paper: opts.Paper},
		Daemon: daemon.Options{Seed: uint64(opts.Seed)<<1 | 1, Said: n.hear},
	})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.Close()) }()
	home := filepath.Dir(r.ConfigPath)
	dashboard, err := web.Start(r.Daemon, web.Options{Listen: "127.0.0.1:0", Dir: home})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, dashboard.Close()) }()

	n.introduce(opts, r.Server.Version(), dashboard.URL())
	if err := deal(ctx, r, opts, counts); err != nil {
		return err
	}
	if err := play(ctx, r, n, opts.Speed); err != nil {
		return err
	}
	game, err := history.Latest(home)
	if err != nil {
		return err
	}
	page := filepath.Join(opts.Dir, "replay.html")
	if opts.Dir == "" {
		page = filepath.Join(os.TempDir(), fmt.Sprintf("chessuhc-replay-%s-%d.html", game.ID, os.Getpid()))
	}
	if err := errors.Join(replay.Export(page, game), r.Check()); err != nil {
		return err
	}
	n.conclude(game, page)
	return nil
}

// folder never takes over a folder that holds anything: it could be a real server's.
func folder(kept string) (dir string, cleanUp func(), err error) {
	if kept == "" {
		dir, err = os.MkdirTemp("", "chessuhc-demo-")
		return dir, func() { _ = os.RemoveAll(dir) }, err
	}
	if entries, _ := os.ReadDir(kept); len(entries) > 0 {
		return "", nil, fmt.Errorf("%s is not empty; the demo needs a new folder for its server", kept)
	}
	return kept, func() {}, nil
}

func deal(ctx context.Context, r *rig.Rig, opts Options, counts map[string]int) error {
	for _, file := range opts.Cards {
		path := filepath.Join(filepath.Dir(r.ConfigPath), config.CardsFolder, filepath.Base(file.Name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, file.Data, 0o644)); err != nil {
			return err
		}
	}
	if _, err := config.SetComposition(r.ConfigPath, counts); err != nil {
		return err
	}
	if _, err := r.Server.AddBots(opts.Players); err != nil {
		return err
	}
	if err := r.OpenLobby(ctx); err != nil {
		return err
	}
	_, err := r.Daemon.Do(ctx, api.Command{Name: "rolegive"})
	return err
}

func play(ctx context.Context, r *rig.Rig, n *narrator, speed float64) error {
	next, episode := time.Now(), 0
	for {
		if err := r.Play(ctx, rig.Beat); err != nil {
			return err
		}
		switch status := r.Daemon.Status(); {
		case status.Phase == director.Ended.String():
			return nil
		case status.Episode == 0:
			return errors.New("the game was stopped from the dashboard")
		case status.Seconds > tooLong:
			return errors.New("the bots have not finished after three hours of game time")
		case status.Episode != episode:
			episode = status.Episode
			n.drawBoard(r.Daemon.View(""), r.Server)
		}
		if speed > 0 {
			next = next.Add(time.Duration(float64(daemon.PollEvery) / speed))
			select {
			case <-time.After(time.Until(next)):
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	}
}
