// Package doctor examines a host's live server before a game: the connection,
// the version, the pack, the log, the settings, and then the table of probes.
// It keeps what was said, for a report that a host can share.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"chessuhc/datapack"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/setup/config"
	"chessuhc/logwatch"
	"chessuhc/rcon"
)

func pass(name, detail string) probe.Result {
	return probe.Result{Name: name, Outcome: probe.Pass, Detail: detail}
}

func fail(name, detail, fix string) probe.Result {
	return probe.Result{Name: name, Outcome: probe.Fail, Detail: detail, Fix: fix}
}

func warn(name, detail, fix string) probe.Result {
	return probe.Result{Name: name, Outcome: probe.Warn, Detail: detail, Fix: fix}
}

func dial(cfg *config.Config) *rcon.Client {
	return rcon.New(cfg.RCON.Address, string(cfg.RCON.Password))
}

// Examine runs every check that can be run, and stops at one that the rest depend on.
// InPlay is the daemon's word that a game is on.
func Examine(ctx context.Context, cfg *config.Config, inPlay bool) *Report {
	client := dial(cfg)
	defer client.Close()
	r := &Report{config: cfg, secret: inPlay}
	l := protocol.Client{Conn: overheard{client, r}}
	for _, warning := range cfg.Warnings {
		r.addPrivate(warn("config", warning, ""))
	}
	connection := checkConnection(ctx, cfg, l)
	if r.addPrivate(connection); connection.Outcome == probe.Fail {
		return r
	}
	r.learnNames(ctx, client)
	poll, packResult := checkPack(ctx, l)
	r.secret = r.secret || poll.Revision > 0 || poll.Held > 0
	r.Add(packResult)
	// Vanilla answers this from 1.21.6, and Paper in its own words. With no answer the folder decides.
	about := l.About(ctx)
	if r.identify(poll, about); packResult.Outcome == probe.Fail {
		r.Add(probe.Result{Name: "version", Outcome: probe.Skip, Detail: "needs the pack"})
		return r
	}
	version, err := mc.Parse(poll.Minecraft)
	if err != nil {
		r.Add(fail("version", err.Error(), reinstall))
		return r
	}
	r.Add(checkVersion(cfg, about, version))
	r.addPrivate(checkLog(ctx, cfg))
	playing := inPlay || anyoneLive(poll)
	frozen, _ := protocol.Client{Conn: client}.Frozen(ctx) // a probe reports it if this fails
	frozen = frozen && !playing                            // a paused game's freeze is the referee's own
	r.Add(checkTick(ctx, l, frozen))
	r.addPrivate(slices.Concat(checkProperties(cfg, version), checkSecrets(cfg, about))...)
	runProbes(ctx, probe.Subject{Client: l, Version: version, Playing: playing}, frozen, client, r)
	r.learnNames(ctx, client)
	r.Complete = true
	return r
}

// runProbes gives a host back their own /tick freeze, which one of the probes ends.
func runProbes(ctx context.Context, s probe.Subject, frozen bool, aside protocol.Conn, r *Report) {
	for _, p := range probe.All(s.Version) {
		r.Add(probe.Run(ctx, []probe.Probe{p}, s)[0])
	}
	if frozen {
		if err := (protocol.Client{Conn: aside}).Freeze(context.WithoutCancel(ctx), true); err != nil {
			r.addPrivate(warn("the game was frozen, and is running now", err.Error(), "run /tick freeze"))
		}
	}
}

func checkConnection(ctx context.Context, cfg *config.Config, l protocol.Client) probe.Result {
	const name = "connection"
	address := cfg.RCON.Address
	if cfg.RCON.Password == "" {
		return fail(name, "there is no RCON password", "run 'chessuhc init SERVER_DIR', or set rcon.password in "+cfg.Path)
	}
	switch _, err := l.Exec(ctx, "datapack list"); {
	case err == nil:
		return pass(name, address)
	case errors.Is(err, rcon.ErrWrongPassword):
		return fail(name, address+" refuses the password", "restart the server if its rcon.password has changed; otherwise correct or clear rcon.password in "+cfg.Path)
	case errors.Is(err, rcon.ErrNotRCON):
		return fail(name, address+" is not an RCON port", "give rcon.address the rcon.port of server.properties, not the port that players join")
	default:
		return fail(name, err.Error(), "start the server, or restart it if 'chessuhc init' has just turned RCON on")
	}
}

const reinstall = "start 'chessuhc run', which sees to the pack by itself; on a rented server, upload the folder that 'chessuhc datapack' writes as datapacks/chessuhc, and run /reload"

func checkPack(ctx context.Context, l protocol.Client) (protocol.Poll, probe.Result) {
	const name = "pack loaded and current"
	poll, err := protocol.Retry(func() (protocol.Poll, error) { return l.Poll(ctx, false) })
	if err == nil && poll.Build == datapack.Build() {
		return poll, pass(name, "")
	}
	if err == nil {
		return poll, fail(name, "it is from another release of chessuhc", reinstall)
	}
	switch state, pack, err := l.Pack(ctx); {
	case errors.As(err, new(*protocol.NoPacksError)):
		return poll, fail(name, err.Error(), "use Paper, Purpur, Fabric, NeoForge or the vanilla server")
	case err != nil:
		return poll, fail(name, err.Error(), "wait for the server to finish reloading, and try again")
	case state == protocol.PackMissing:
		return poll, fail(name, "the server does not have it, or has one written for a newer Minecraft", reinstall)
	case state == protocol.PackDisabled:
		return poll, fail(name, "it is disabled", fmt.Sprintf("run /datapack enable %q", pack))
	}
	return poll, fail(name, "it is enabled but does not answer, so it may be for another Minecraft version or from another release of chessuhc", reinstall)
}

// anyoneLive is the pack's word that a game is on.
func anyoneLive(poll protocol.Poll) bool {
	for _, row := range poll.Players {
		if row.Live {
			return true
		}
	}
	return false
}

var versionReply = regexp.MustCompile(`^Server version info:\s*id = (\S+?)\s*name = `)

func checkVersion(cfg *config.Config, about string, pack mc.Version) probe.Result {
	const name = "version"
	actual, detected := cfg.DetectVersion()
	if !detected {
		actual = cfg.Server.Minecraft
	}
	if m := versionReply.FindStringSubmatch(about); m != nil {
		actual.ID = m[1]
	}
	switch {
	case actual.ID != "" && actual.ID != pack.ID:
		return fail(name, fmt.Sprintf("the server is %s, but the pack is for %s", actual.ID, pack), "correct or clear server.minecraft in config.yaml; then "+reinstall)
	case pack.Untested:
		return warn(name, "chessuhc does not know Minecraft "+pack.ID, "upgrade chessuhc, or trust the probes below")
	}
	return pass(name, "Minecraft "+pack.ID)
}

// checkTick looks at the pack's standby, which each poll sets and which runs only if the tick function does not.
func checkTick(ctx context.Context, l protocol.Client, frozen bool) probe.Result {
	const name, aFewTicks = "the tick function runs", 200 * time.Millisecond
	first, err := l.Poll(ctx, false)
	select {
	case <-time.After(aFewTicks):
	case <-ctx.Done():
	}
	second, later := l.Poll(ctx, true)
	switch {
	case err != nil || later != nil || second.Settings == nil || second.Tick == first.Tick && !second.Settings.Standby:
		if frozen {
			return warn(name, "the server's time is frozen, and no game is paused", "run /tick unfreeze, and then doctor again")
		}
		return probe.Result{Name: name, Outcome: probe.Skip, Detail: "the server is not ticking"}
	case second.Settings.Standby:
		return warn(name, "another pack's tick tag names a missing function, which stops the tick function of every pack; chessuhc keeps its own time instead",
			"look in the server's log for \"Couldn't load tag minecraft:tick\", and mend or remove the pack that it names")
	}
	return pass(name, "")
}

const logWait = 3 * time.Second

// checkLog opens a second connection, which the server notes in its log and no player sees.
func checkLog(ctx context.Context, cfg *config.Config) probe.Result {
	const name = "the log is this server's"
	if cfg.Server.Log == "" {
		return probe.Result{Name: name, Outcome: probe.Skip, Detail: "there is none, so triggers and deaths wait for the next poll"}
	}
	ctx, cancel := context.WithTimeout(ctx, logWait)
	defer cancel()
	err := logwatch.Expect(ctx, cfg.Server.Log, "Thread RCON Client", func() error {
		second := dial(cfg)
		_, err := second.Exec(ctx, "time query gametime")
		return errors.Join(err, second.Close())
	})
	if err != nil {
		return fail(name, err.Error(), "set server.log to this server's logs/latest.log, or to none; the game also plays without it")
	}
	return pass(name, cfg.Server.Log)
}
