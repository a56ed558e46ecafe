package daemon

import (
	"context"
	"errors"
	"fmt"
	"time"

	"chessuhc/datapack"
	"chessuhc/director"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/minecraft/serverdir"
	"chessuhc/internal/setup/config"
	"chessuhc/rcon"
)

// contact is what the daemon knows of the connection. None of it is stored.
type contact struct {
	connections int  // the client's count at the last good poll
	ready       bool // the pack is current, and the quick probes have run
	lost        bool // the link was down, and the server has not been seen to tick since
	missed      bool // triggers may have waited too long to be carried out
	unclear     int  // polls in a row with no proper answer

	last      protocol.Mark  // the last batch made
	tick      director.Ticks // of the poll before
	frozen    *bool          // as last told to the server
	saves     int            // attempts left at a save-all that is due
	committed director.State
	items     map[string]bool // those that the server is known to have
}

func (d *Daemon) dial(cfg *config.Config) {
	if d.client != nil {
		_ = d.client.Close() // it is being replaced
	}
	d.client = rcon.New(cfg.RCON.Address, string(cfg.RCON.Password), d.opts.RCON...)
	d.link = protocol.Client{Conn: d.client}
	d.contact = contact{lost: true, missed: true, committed: d.contact.committed, items: map[string]bool{}}
	if d.record.Game.Phase.Running() {
		d.saveWorld() // the last one may not have got through
	}
}

// After this many unclear polls it is no longer a passing reload or a garbled reply.
const patience = 3

// poll reads the server, and first sees to the pack if that is needed.
func (d *Daemon) poll(ctx context.Context) (protocol.Poll, error) {
	c := &d.contact
	started := time.Now()
	poll, err := d.link.Poll(ctx)
	d.public.latency = time.Since(started)
	if n := d.client.Connections(); n != c.connections {
		c.connections, c.ready, c.lost, c.missed = n, false, true, true
	}
	switch {
	case errors.Is(err, protocol.ErrUnclear):
		c.unclear++
		if c.ready && c.unclear < patience {
			return poll, err
		}
		c.missed = true
		if err := d.mendPack(ctx); err != nil {
			return poll, err
		}
	case err != nil:
		return poll, err
	case c.ready && poll.Build == datapack.Build():
		c.unclear = 0
		return poll, nil
	default:
		// A reload stalls the server, so a game in play gets one only for the functions' sake.
		if version, known := d.config.Version(); poll.Build != datapack.Build() || known && version.ID != poll.Minecraft || !d.record.Game.Phase.Running() {
			if err := d.installPack(ctx, poll.Build != datapack.Build()); err != nil {
				return poll, err
			}
		}
	}
	if poll, err = d.link.Poll(ctx); err != nil {
		return poll, err
	}
	return poll, d.greet(ctx, poll)
}

// greet starts work with a server whose pack answers.
func (d *Daemon) greet(ctx context.Context, poll protocol.Poll) error {
	if poll.Build != datapack.Build() {
		return errors.New("the server runs the pack of another chessuhc release; " + uploadPack)
	}
	version, err := mc.Parse(poll.Minecraft)
	if err != nil {
		return fmt.Errorf("the pack's version: %w", err)
	}
	if version != d.stage.Version {
		d.log.Info("connected to " + d.config.RCON.Address + ", Minecraft " + version.ID)
		if seen, known := d.config.DetectVersion(); known && seen.ID != version.ID {
			d.log.Warn("the server's folder says Minecraft " + seen.ID + "; if it has been upgraded, set server.minecraft to auto in config.yaml")
		}
		if version.Untested {
			d.log.Warn("chessuhc does not know Minecraft " + version.ID + ", and will spell commands as for the release before it; run 'chessuhc doctor' before a game")
		}
		for _, r := range probe.Run(ctx, probe.Quick(version), probe.Subject{Link: d.link, Version: version}) {
			if r.Outcome == probe.Fail && ctx.Err() == nil {
				d.log.Warn(r.String())
			}
		}
	}
	d.stage.Version, d.contact.ready, d.contact.unclear = version, true, 0
	return nil
}

const uploadPack = "write it with 'chessuhc datapack --minecraft VERSION --out chessuhc', put that folder in the world's datapacks, and run /reload"

// mendPack finds out why polls get no answer. Only the server's list of packs can say that ours is missing.
func (d *Daemon) mendPack(ctx context.Context) error {
	state, name, err := d.link.Pack(ctx)
	switch {
	case err != nil:
		return fmt.Errorf("the server gives no answers, as during a /reload: %w", err)
	case state == protocol.PackDisabled:
		d.tellHost(director.Say("daemon.pack_enabled"))
		_, err := d.link.Exec(ctx, fmt.Sprintf("datapack enable %q", name))
		return err
	case state == protocol.PackMissing && d.config.Server.Dir == "":
		return errors.New("the server does not have the pack; " + uploadPack)
	}
	return d.installPack(ctx, state == protocol.PackMissing)
}

// installPack brings the world's pack up to date, where the server's folder is within reach.
func (d *Daemon) installPack(ctx context.Context, reloadAnyway bool) error {
	version, known := d.config.Version()
	if !known {
		version = d.stage.Version
	}
	if d.config.Server.Dir == "" || version.ID == "" {
		return nil
	}
	server, err := serverdir.Open(d.config.Server.Dir)
	if err != nil {
		return err
	}
	changed, err := datapack.Install(server.World(), d.config.Pack(version))
	if err != nil {
		return err
	}
	if changed {
		d.log.Info("updated the pack in " + server.World())
	}
	if changed || reloadAnyway {
		d.contact.ready = false // so that a reload which fails is tried again
		if err := d.link.Reload(ctx); err != nil {
			return fmt.Errorf("reload the pack: %w", err)
		}
	}
	return nil
}
