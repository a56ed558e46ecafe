package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"chessuhc/internal/daemon"
	"chessuhc/internal/daemon/rehearsal"
	"chessuhc/internal/files/atomicfile"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/setup/doctor"
)

func newDoctor() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check the live server against all that chessuhc assumes of it",
		Long: `Doctor checks the connection, the version, the pack, the log and the settings, and then runs every probe.
It leaves no trace, and skips what players could notice while a game is on. Join the server first, so that
it can try attributes and effects on you.

With --play it goes on to a dress rehearsal of some three minutes with one player, who is guided in the game:
a kit, fights, menus, a pause and two deaths. It first says what it cannot give back.`,
		Example: "  chessuhc doctor\n  chessuhc doctor --play Alice --report doctor.json",
		Args:    cobra.NoArgs,
	}
	player := cmd.Flags().String("play", "", "rehearse with this `PLAYER`, who must be online")
	wait := cmd.Flags().Duration("wait", 30*time.Second, "with --play, skip a step that the player has not done in this `TIME`")
	file := cmd.Flags().String("report", "", "write each command and reply to this `FILE`, with no password, address, name or role")
	load := loadConfigFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		switch given := cmd.Flags().Changed; {
		case given("play") && *player == "":
			return misusef("--play needs the name of a player who is online")
		case given("wait") && !given("play"):
			return misusef("--wait is for a rehearsal; add --play PLAYER")
		case *wait < time.Second || *wait > 10*time.Minute:
			return misusef("--wait must be from 1s to 10m")
		case given("report") && *file == "":
			return misusef("--report needs the name of a file, such as doctor.json")
		}
		if err := checkReportFile(*file); err != nil {
			return err
		}
		cfg, err := load()
		if err != nil {
			return err
		}
		inPlay := daemon.InPlay(cmd.Context(), cfg.Dir)
		if inPlay && *player != "" {
			return rehearsal.ErrInPlay
		}
		out := cmd.OutOrStdout()
		report := doctor.Examine(cmd.Context(), cfg, inPlay)
		for _, result := range report.Results() {
			fmt.Fprintln(out, result)
		}
		if *player != "" {
			err = rehearse(cmd.Context(), out, cfg, report, *player, *wait)
		}
		return errors.Join(err, sumUp(out, report), writeReport(out, *file, report))
	}
	return cmd
}

func rehearse(ctx context.Context, out io.Writer, cfg *config.Config, report *doctor.Report, player string, wait time.Duration) error {
	if !report.Complete {
		return errors.New("there is no rehearsal until the server and its pack answer")
	}
	return rehearsal.Play(ctx, cfg, rehearsal.Options{
		Player: player, Wait: wait, Report: report,
		Say: func(notice string) { fmt.Fprintf(out, "\n%s\n\n", notice) },
		Result: func(result probe.Result) {
			report.Add(result)
			fmt.Fprintln(out, result)
		},
	})
}

func sumUp(out io.Writer, report *doctor.Report) error {
	count := map[probe.Outcome]int{}
	for _, result := range report.Results() {
		count[result.Outcome]++
	}
	fmt.Fprintf(out, "\nPassed: %d. Failed: %d. Warnings: %d. Skipped: %d.\n", count[probe.Pass], count[probe.Fail], count[probe.Warn], count[probe.Skip])
	if count[probe.Fail] > 0 {
		return fmt.Errorf("the server is not ready for a game; see the lines marked %s", probe.Fail)
	}
	return nil
}

// checkReportFile finds a bad path before the rehearsal and not after it, and keeps a slip from replacing some other file.
func checkReportFile(path string) error {
	if path == "" {
		return nil
	}
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return fmt.Errorf("there is no folder %s for the report; make it, or give --report another file", filepath.Dir(path))
	}
	old, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(old) == 0 {
		return nil
	}
	var earlier doctor.Shared
	if err != nil || json.Unmarshal(old, &earlier) != nil || earlier.Checks == nil {
		return fmt.Errorf("%s exists and is not a report, so it is left as it is; give --report a new file", path)
	}
	return nil
}

func writeReport(out io.Writer, path string, report *doctor.Report) error {
	if path == "" {
		return nil
	}
	if err := atomicfile.Write(path, report.Shared(buildVersion()).JSON(), 0o644); err != nil {
		return fmt.Errorf("write the report: %w", err)
	}
	fmt.Fprintf(out, "The report is in %s.\n", path)
	return nil
}
