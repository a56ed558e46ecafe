// Package rig stands a real daemon beside a practice server, set up as a host
// would, and drives the two in lockstep: some ticks of the server, then one
// turn of the daemon. They still talk over TCP, a log file and the pack, but no
// wall clock comes into it, so the same seed gives the same game.
package rig

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/serverdir"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/setup/install"
	"chessuhc/internal/sim/practice"
	"chessuhc/rcon"
)

// Beat is the ticks between two turns, as on a server that keeps up.
const Beat = director.Ticks(daemon.PollEvery * time.Duration(director.Second) / time.Second)

// Options says what to stand up.
type Options struct {
	Dir    string // the server's folder, new or empty
	Config string // the text of config.yaml; empty for the defaults
	Server practice.Options
	Daemon daemon.Options
}

// Rig is a server and its daemon. Either may be stopped and started again.
type Rig struct {
	Options
	ConfigPath string
	Server     *practice.Server
	Daemon     *daemon.Daemon // nil while it is stopped

	ticks, lastSeen int
}

// now is the daemon's clock, which goes by the server's ticks.
func (r *Rig) now() time.Time {
	seen := r.Server.Stats().Ticks
	r.ticks, r.lastSeen = r.ticks+max(seen-r.lastSeen, 0), seen // a restarted server counts afresh
	return time.Unix(0, 0).Add(time.Duration(r.ticks) * time.Second / time.Duration(director.Second))
}

// New runs `init` on the folder, starts the server, and starts the daemon. It takes no turn yet.
func New(opts Options) (*Rig, error) {
	r, err := NewServer(opts)
	if err != nil {
		return nil, err
	}
	if err := r.StartDaemon(); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

// NewServer is New without the daemon, for one that runs as a process of its own.
func NewServer(opts Options) (*Rig, error) {
	version, err := mc.Parse(cmp.Or(opts.Server.Version, mc.Newest().ID))
	if err != nil {
		return nil, err
	}
	opts.Server.Version = version.ID
	r := &Rig{Options: opts}
	properties := filepath.Join(opts.Dir, serverdir.PropertiesFile)
	if err := errors.Join(
		os.MkdirAll(opts.Dir, 0o755),
		os.WriteFile(properties, []byte("max-players=1000\nwhite-list=false\nserver-ip=127.0.0.1\nrcon.port=25575\n"), 0o600),
	); err != nil {
		return nil, err
	}
	report, err := install.Init(opts.Dir, version)
	if err != nil {
		return nil, err
	}
	if r.ConfigPath = report.Config; opts.Config != "" {
		if err := os.WriteFile(r.ConfigPath, []byte(opts.Config), 0o644); err != nil {
			return nil, err
		}
	}
	// The server picks a free port, which then goes into the file for the daemon to find.
	if err := setPort(properties, "0"); err != nil {
		return nil, err
	}
	if err := r.StartServer(); err != nil {
		return nil, err
	}
	_, port, _ := net.SplitHostPort(r.Server.Addr())
	if err := setPort(properties, port); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

var portLine = regexp.MustCompile(`(?m)^rcon\.port=\d+`)

func setPort(path, port string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return os.WriteFile(path, portLine.ReplaceAll(text, []byte("rcon.port="+port)), 0o600)
}

// StartServer starts the server, also after its Close or Crash.
func (r *Rig) StartServer() (err error) {
	r.Server, err = practice.Open(r.Dir, r.Options.Server)
	return err
}

// StartDaemon starts the daemon, also after StopDaemon.
func (r *Rig) StartDaemon() error {
	cfg, err := daemon.LoadConfig(r.ConfigPath)
	if err != nil {
		return err
	}
	opts := r.Options.Daemon
	opts.RCON = append([]rcon.Option{rcon.WithBackoff(0, 0)}, opts.RCON...) // a back-off would go by the wall clock
	opts.Now = r.now
	if r.Daemon, err = daemon.Open(cfg, opts); err != nil {
		return err
	}
	r.Daemon.FollowLog()
	return nil
}

// StopDaemon ends the daemon cleanly.
func (r *Rig) StopDaemon() error {
	d := r.Daemon
	if r.Daemon = nil; d == nil {
		return nil
	}
	return d.Close()
}

// Close stops both.
func (r *Rig) Close() error { return errors.Join(r.StopDaemon(), r.Server.Close()) }

// Turn lets the daemon read the log and take one turn, with no time passing.
func (r *Rig) Turn(ctx context.Context) error {
	r.Daemon.ReadLog()
	return r.Daemon.Turn(ctx)
}

// Play runs at least this many ticks, a Beat at a time.
func (r *Rig) Play(ctx context.Context, ticks director.Ticks) error {
	for ; ticks > 0; ticks -= Beat {
		r.Server.Advance(int(Beat))
		if err := r.Turn(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Reload does what the daemon's watcher does when a file is saved.
func (r *Rig) Reload() {
	cfg, err := config.Load(r.ConfigPath)
	if err == nil && cfg.IsEmpty() {
		cfg, err = r.Daemon.Facts().Config.Reload() // which refuses it
	}
	r.Daemon.Reconfigure(config.Change{Config: cfg, Err: err})
}

// OpenLobby starts a game and plays until the board is generated.
func (r *Rig) OpenLobby(ctx context.Context) error {
	if _, err := r.Daemon.Do(ctx, api.Command{Name: "start"}); err != nil {
		return err
	}
	for range 10_000 {
		if err := r.Play(ctx, Beat); err != nil {
			return err
		}
		if p := r.Daemon.Pregen(); p.Done == p.Total {
			return r.Play(ctx, 2*Beat) // for it to be released, and announced
		}
	}
	return errors.New("the board's generation does not end")
}

// Check returns all that the server could not parse or does not model. It should be nothing.
func (r *Rig) Check() error {
	var errs []error
	for _, finding := range append(r.Server.Rejected(), r.Server.Unmodelled()...) {
		errs = append(errs, fmt.Errorf("practice server: %s", finding))
	}
	return errors.Join(errs...)
}
