package session

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"

	"chessuhc/datapack"
	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/setup/config"
)

// packKeeper sees to it that the server runs this release's pack.
type packKeeper struct {
	client protocol.Client
	config *config.Config
	log    *slog.Logger
	warn   func(director.Text)

	version mc.Version
	ready   bool // the pack is current, and the quick probes have run
	unclear int  // polls in a row with no proper answer
	// A reload stalls the server, and one that did not help will not help the next time.
	// So reloads counts the tries since the pack last answered or its files changed.
	reloads int
}

func (k *packKeeper) configure(cfg *config.Config) {
	sameTemplate := func(a, b config.Structure) bool { return a.Template == b.Template }
	if k.config.Server != cfg.Server || !slices.EqualFunc(k.config.Structures, cfg.Structures, sameTemplate) {
		k.ready, k.reloads = false, 0
	}
	k.config = cfg
}

// needsCare reports whether the outcome of a poll calls for care. A few unclear ones are a passing reload.
func (k *packKeeper) needsCare(poll protocol.Poll, err error) bool {
	switch {
	case errors.Is(err, protocol.ErrUnclear):
		k.unclear++
		return !k.ready || k.unclear >= Patience
	case err != nil:
		return false
	}
	k.unclear = 0
	return !k.ready || poll.Build != datapack.Build()
}

// care brings the pack up to date, or finds out why it did not answer, and then polls again.
func (k *packKeeper) care(ctx context.Context, poll protocol.Poll, answered, inPlay bool, read func() (protocol.Poll, error)) (_ protocol.Poll, err error) {
	version, known := k.config.Version()
	switch outdated := poll.Build != datapack.Build(); {
	case !answered:
		err = k.revive(ctx)
	case outdated || known && version.ID != poll.Minecraft || !inPlay:
		// New structures alone are not worth a reload during a game.
		err = k.install(ctx, outdated)
	}
	if err == nil {
		poll, err = read()
	}
	switch {
	case errors.Is(err, protocol.ErrUnclear) && k.unclear >= Patience:
		// The first release's pack answers in another way, and lacks this function.
		if reply, _ := k.client.Exec(ctx, "function chessuhc:reply"); strings.HasPrefix(reply, "Unknown function") {
			return poll, k.unseen("daemon.problem.old_pack")
		}
		return poll, &lang.Error{Text: director.Say("daemon.problem.silent"), Cause: err}
	case err != nil:
		return poll, err
	case poll.Build != datapack.Build():
		return poll, k.unseen("daemon.problem.old_pack")
	}
	return poll, k.greet(ctx, poll)
}

// revive deals with a pack that gives no answer. Only the server's list of packs can say that it is missing.
func (k *packKeeper) revive(ctx context.Context) error {
	state, name, err := k.client.Pack(ctx)
	if none, is := errors.AsType[*protocol.NoPacksError](err); is {
		return &lang.Error{Text: director.Say("daemon.problem.no_packs", lang.Word("Brand", none.Brand)), Cause: err}
	}
	switch {
	case err != nil:
		return err
	case state == protocol.PackDisabled && k.reloads < Patience:
		if k.reloads++; k.reloads == 1 {
			k.warn(director.Say("daemon.pack_enabled"))
		}
		_, err := k.client.Exec(ctx, fmt.Sprintf("datapack enable %q", name))
		return err
	case state != protocol.PackMissing:
		return k.install(ctx, false)
	}
	if err := k.install(ctx, true); err != nil {
		return err
	}
	if state, _, err = k.client.Pack(ctx); err == nil && state == protocol.PackMissing {
		return k.unseen("daemon.problem.no_pack")
	}
	return err
}

// unseen is the error for a server that does not run our pack: the given one, unless the daemon has written the pack itself.
func (k *packKeeper) unseen(id string) error {
	if world, err := k.config.WorldDir(); world != "" && err == nil {
		return lang.Errorf("daemon.problem.unseen_pack", lang.Word("Folder", filepath.Join(world, "datapacks", datapack.Name)))
	}
	return lang.Errorf(id)
}

// install brings the pack's files up to date, and has the server read them if they changed or it is behind them.
func (k *packKeeper) install(ctx context.Context, behind bool) error {
	version, known := k.config.Version()
	if !known {
		version = k.version
	}
	world, err := k.config.WorldDir()
	if world == "" || version.ID == "" {
		return err
	}
	changed, err := datapack.Install(world, k.config.Pack(version))
	if err != nil {
		return err
	}
	if changed {
		k.log.Info("updated the pack in " + world)
		k.reloads = 0
	}
	// A try that was cut short is repeated, even though the files are current by now.
	if !changed && !behind && k.reloads == 0 || k.reloads >= Patience {
		return nil
	}
	k.ready = false
	k.reloads++
	if err := k.client.Reload(ctx); err != nil {
		return fmt.Errorf("reload the pack: %w", err)
	}
	k.reloads = Patience
	return nil
}

// greet starts work with a server whose pack answers.
func (k *packKeeper) greet(ctx context.Context, poll protocol.Poll) error {
	version, err := mc.Parse(poll.Minecraft)
	if err != nil {
		return fmt.Errorf("the pack's version: %w", err)
	}
	if version != k.version {
		k.log.Info("connected to " + k.config.RCON.Address + ", Minecraft " + version.ID)
		if seen, known := k.config.DetectVersion(); known && seen.ID != version.ID {
			k.log.Warn("the server's folder says Minecraft " + seen.ID + "; if it has been upgraded, set server.minecraft to auto in config.yaml")
		}
		if version.Untested {
			k.log.Warn("chessuhc does not know Minecraft " + version.ID + ", and will spell commands as for the release before it; run 'chessuhc doctor' before a game")
		}
		for _, r := range probe.Run(ctx, probe.Quick(version), probe.Subject{Client: k.client, Version: version}) {
			if r.Outcome == probe.Fail && ctx.Err() == nil {
				k.log.Warn(r.String())
			}
		}
	}
	k.version, k.ready, k.unclear, k.reloads = version, true, 0, 0
	return nil
}
