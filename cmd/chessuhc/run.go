package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"chessuhc/internal/daemon"
	"chessuhc/internal/sim/bench"
	"chessuhc/internal/ui/console"
	"chessuhc/internal/ui/web"
)

func newRun() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run",
		Short: "Referee games on the server, until Ctrl-C",
		Long: `Run is the daemon. Leave it running beside the server; the other commands talk to it.
It waits for a server that is not up yet, and takes a game up where it was left.`,
		Example: "  chessuhc run\n  chessuhc run --config /srv/minecraft/chessuhc/config.yaml",
		Args:    cobra.NoArgs,
	}
	find := configFlag(cmd)
	takeOver := cmd.Flags().Bool("take-over", false, "referee this world even though another chessuhc has a lobby or a game open in it, which ends that game")
	driven := cmd.Flags().Bool(bench.DrivenFlag, false, "take a turn for each line of standard input, not by the clock")
	cobra.CheckErr(cmd.Flags().MarkHidden(bench.DrivenFlag))
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		// The server next door wants the memory. The heap is small, so collecting
		// sooner costs little, and each further thread would keep a cache of its own.
		debug.SetGCPercent(20)
		runtime.GOMAXPROCS(min(runtime.GOMAXPROCS(0), 2))
		path, err := find()
		if err != nil {
			return err
		}
		cfg, err := daemon.LoadConfig(path)
		if err != nil {
			return err
		}
		screen := console.Start(cmd.OutOrStdout())
		defer screen.Close()
		log := slog.New(screen)
		d, err := daemon.Open(cfg, daemon.Options{Log: log, Progress: screen.Progress, TakeOver: *takeOver, Discord: !*driven, Second: time.Second})
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, d.Close()) }()
		dashboard, err := web.Start(d, web.Options{Listen: cfg.Web.Listen, Dir: cfg.Dir, Config: filepath.Base(cfg.Path), Log: log})
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, dashboard.Close()) }()
		// Closing it also cuts short a command in progress, such as a deal.
		defer context.AfterFunc(cmd.Context(), func() { _ = dashboard.Close() })()
		fmt.Fprintln(screen, "Dashboard:", dashboard.URL())

		go screen.FollowPregen(cmd.Context(), d)
		ctx, timer := cmd.Context(), time.Tick(daemon.PollEvery)
		if *driven {
			ctx, timer = bench.Beats(ctx, cmd.InOrStdin(), cmd.ErrOrStderr())
		}
		if err := d.Run(ctx, timer); err != nil {
			return err
		}
		log.Info("stopped; 'chessuhc run' takes up where this left off")
		return nil
	}
	return cmd
}
