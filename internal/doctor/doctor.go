// Package doctor examines a host's live server before a game: the connection,
// the version, the pack, the log, the settings, and then the table of probes.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"chessuhc/datapack"
	"chessuhc/internal/api"
	"chessuhc/internal/config"
	"chessuhc/internal/link"
	"chessuhc/internal/mc"
	"chessuhc/internal/probe"
	"chessuhc/internal/store"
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
func Examine(ctx context.Context, cfg *config.Config) []probe.Result {
	client := dial(cfg)
	defer client.Close()
	l := link.Link{Conn: client}
	if _, err := l.Exec(ctx, "datapack list"); err != nil {
		return []probe.Result{fail("connection", err.Error(), "start the server, or restart it if 'chessuhc init' has just turned RCON on")}
	}
	results := []probe.Result{pass("connection", cfg.RCON.Address)}

	poll, packResult := checkPack(ctx, l)
	if results = append(results, packResult); packResult.Outcome == probe.Fail {
		return results
	}
	version, err := mc.Parse(poll.Minecraft)
	if err != nil {
		return append(results, fail("version", err.Error(), reinstall))
	}
	subject := probe.Subject{Link: l, Version: version, Playing: playing(ctx, cfg, poll)}
	return slices.Concat(results,
		[]probe.Result{checkVersion(ctx, cfg, l, version), checkLog(ctx, cfg)},
		checkSettings(cfg, version),
		probe.Run(ctx, probe.All(version), subject))
}

const reinstall = "start 'chessuhc run', which sees to the pack by itself; on a rented server, upload the folder that 'chessuhc datapack' writes as datapacks/chessuhc, and run /reload"

func checkPack(ctx context.Context, l link.Link) (link.Poll, probe.Result) {
	const name = "pack loaded and current"
	poll, err := l.Poll(ctx)
	for try := 1; try < 3 && errors.Is(err, link.ErrUnclear); try++ {
		poll, err = l.Poll(ctx)
	}
	if err == nil && poll.Build == datapack.Build() {
		return poll, pass(name, "")
	}
	if err == nil {
		return poll, fail(name, "it is from another release of chessuhc", reinstall)
	}
	switch state, pack, err := l.Pack(ctx); {
	case err != nil:
		return poll, fail(name, err.Error(), "wait for the server to finish reloading, and try again")
	case state == link.PackMissing:
		return poll, fail(name, "the server does not have it", reinstall)
	case state == link.PackDisabled:
		return poll, fail(name, "it is disabled", fmt.Sprintf("run /datapack enable %q", pack))
	}
	return poll, fail(name, "it is enabled but does not answer, so it may be for another Minecraft version", reinstall)
}

// playing errs on the side of a game: the pack's word or the daemon's is enough.
func playing(ctx context.Context, cfg *config.Config, poll link.Poll) bool {
	for _, row := range poll.Players {
		if row.Live {
			return true
		}
	}
	if client, err := api.Connect(cfg.Dir); err == nil {
		if status, err := client.Status(ctx, false); err == nil {
			return status.Phase == "playing" || status.Phase == "paused"
		}
	}
	inPlay, err := store.InPlay(cfg.Dir)
	return inPlay || err != nil
}

var versionReply = regexp.MustCompile(`^Server version info:\s*id = (\S+?)\s*name = `)

func checkVersion(ctx context.Context, cfg *config.Config, l link.Link, pack mc.Version) probe.Result {
	const name = "version"
	actual, detected := cfg.DetectVersion()
	if !detected {
		actual = cfg.Server.Minecraft
	}
	// Only vanilla from 1.21.6 tells its version itself.
	if reply, err := l.Exec(ctx, "version"); err == nil {
		if m := versionReply.FindStringSubmatch(reply); m != nil {
			actual.ID = m[1]
		}
	}
	switch {
	case actual.ID != "" && actual.ID != pack.ID:
		return fail(name, fmt.Sprintf("the server is %s, but the pack is for %s", actual.ID, pack), "correct or clear server.minecraft in config.yaml; then "+reinstall)
	case pack.Untested:
		return warn(name, "chessuhc does not know Minecraft "+pack.ID, "upgrade chessuhc, or trust the probes below")
	}
	return pass(name, "Minecraft "+pack.ID)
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
