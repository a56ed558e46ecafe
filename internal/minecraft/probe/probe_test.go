package probe_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/rcon"
)

func subject(t *testing.T, opts practice.Options) (probe.Subject, *practice.Server) {
	t.Helper()
	r, err := rig.NewServer(rig.Options{Dir: t.TempDir(), Server: opts})
	if err != nil {
		t.Fatal(err)
	}
	client := rcon.New(r.Server.Addr(), r.Server.Password())
	t.Cleanup(func() {
		client.Close()
		r.Close()
	})
	r.Server.Join("Mara")
	r.Server.Advance(1)
	version, _ := mc.Parse(opts.Version)
	return probe.Subject{Client: protocol.Client{Conn: client}, Version: version}, r.Server
}

func failures(ctx context.Context, s probe.Subject) (failed []string) {
	for _, r := range probe.Run(ctx, probe.All(s.Version), s) {
		if r.Outcome == probe.Fail || r.Outcome == probe.Skip && !strings.HasPrefix(r.Detail, "only from") {
			failed = append(failed, r.String())
		}
	}
	return failed
}

func TestEveryProbePassesOnEveryVersion(t *testing.T) {
	for _, v := range append(practice.Versions(), practice.Preview) {
		for _, paper := range []bool{false, true} {
			s, server := subject(t, practice.Options{Version: v, Paper: paper})
			if failed := append(failures(t.Context(), s), server.Unmodelled()...); len(failed) > 0 {
				t.Fatalf("%s, Paper %v:\n%s", v, paper, strings.Join(failed, "\n"))
			}
		}
	}
}

func TestAnotherVersionsSpellingsAreFoundOut(t *testing.T) {
	t.Setenv(practice.CommandsEnv, "") // these commands are wrong on purpose
	s, _ := subject(t, practice.Options{Version: "1.21.11"})
	s.Version, _ = mc.Parse("1.21.1")
	failed := failures(t.Context(), s)
	for _, name := range []string{"game rules", "a modifier reads back"} {
		if !slices.ContainsFunc(failed, func(line string) bool { return strings.Contains(line, name) }) {
			t.Errorf("the probe of %q passed; these failed:\n%s", name, strings.Join(failed, "\n"))
		}
	}
}
