package rehearsal_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/setup/doctor"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

// report is the file of `doctor --report`, with or without --play.
func (th *theatre) report(play bool) []byte {
	report := th.examine()
	if play {
		th.Must(th.rehearse(th.T.Context(), report))
	}
	return report.Shared("test").JSON()
}

func parse(t *testing.T, file []byte) (report doctor.Shared) {
	t.Helper()
	if err := json.Unmarshal(file, &report); err != nil {
		t.Fatalf("this is not a file of doctor --report: %v", err)
	}
	return report
}

var (
	numbers   = regexp.MustCompile(`-?\d+(\.\d+)?(E-?\d+)?`)
	headCount = regexp.MustCompile(`There are (\d{1,3}) of a max`)
)

// wording is a text without what differs from world to world: numbers, and the pack's own NBT, which the checks judge.
func wording(text string) string {
	if before, _, ours := strings.Cut(text, "{"); ours && strings.Contains(before, "chessuhc:io") {
		text = before + "{...}"
	}
	return numbers.ReplaceAllString(text, "#")
}

// differences runs a report's checks on the practice server of its version and flavour. It lists each
// check that fails on one side only, and each reply that the practice server never gives to that command.
func differences(t *testing.T, file []byte) (found []string) {
	theirs := parse(t, file)
	server := practice.Options{Version: theirs.Minecraft, Paper: theirs.Flavour != "vanilla"}
	played := slices.ContainsFunc(theirs.Checks, func(c doctor.Check) bool { return c.Name == "stage" })
	th := newTheatre(t, server, "")
	if m := headCount.FindSubmatch(file); m != nil { // replies are worded differently for one and for several
		online, _ := strconv.Atoi(string(m[1]))
		for n := 1; n < online; n++ {
			th.Must(th.Server.Join(fmt.Sprint("Guest", n)))
		}
	}
	outcomes, replies := map[string]probe.Outcome{}, map[string][]string{}
	for _, check := range parse(t, th.report(played)).Checks {
		outcomes[check.Name] = check.Outcome
		for _, x := range check.Exchanges {
			replies[wording(x.Command)] = append(replies[wording(x.Command)], x.Reply)
		}
	}
	told := map[[2]string]bool{}
	for _, check := range theirs.Checks {
		if ours, run := outcomes[check.Name]; run && check.Outcome == probe.Fail && ours != probe.Fail {
			found = append(found, fmt.Sprintf("%s: fails there, and not here: %s", check.Name, check.Detail))
		}
		for _, x := range check.Exchanges {
			kind := [2]string{wording(x.Command), wording(x.Reply)}
			ours := replies[kind[0]]
			if ours == nil || told[kind] || x.Lost != "" || x.Reply == doctor.Withheld {
				continue
			}
			if told[kind] = true; !slices.ContainsFunc(ours, func(reply string) bool { return wording(reply) == kind[1] }) {
				found = append(found, fmt.Sprintf("%s: %s\n  there: %q\n  here:  %q", check.Name, x.Command, x.Reply, ours[0]))
			}
		}
	}
	return found
}

func TestHostsReports(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("testdata/reports/*.json")
	if len(paths) == 0 {
		t.Skip("testdata/reports holds no host's report")
	}
	for _, path := range paths {
		rigtest.Run(t, filepath.Base(path), func(t *testing.T) {
			file, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, difference := range differences(t, file) {
				t.Error(difference)
			}
		})
	}
}

func TestAReportShowsWhereAServerAnswersDifferently(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	// Another world, with another player on it, is no difference.
	th := newTheatre(t, practice.Options{Version: "1.21.8", Paper: true, Seed: 7}, "")
	th.Must(th.Server.Join("Zed"))
	th.Server.Advance(1234)
	rigtest.Equal(t, "differences", differences(t, th.report(false)), nil)

	damage("death/record", "run function chessuhc:items/spill", "run clear @s")(th)
	th.Server.SetFaults(func(string) practice.Fault {
		return practice.Fault{Rewrite: strings.NewReplacer("Removed tag", "Took away tag").Replace}
	})
	rigtest.Contains(t, "differences", strings.Join(differences(t, th.report(true)), "\n"),
		"tag @a remove cu.probe\n  there: \"Took away tag", "here:  \"Removed tag", "death and drops: fails there, and not here: 0 of")
}

func TestAReportHoldsNoSecret(t *testing.T) {
	rigtest.OnEach(t, []string{"1.21.1", "26.2 paper"}, func(t *testing.T, server practice.Options) {
		th := newTheatre(t, server, rigtest.Quick+"admins: [Hostess]\n")
		crowd := rigtest.Crowd(12, "white_queen", "black_knight")
		for _, player := range append(rigtest.Names(crowd), "Hostess") {
			th.Must(th.Server.Join(player))
		}
		secrets := append(rigtest.Names(crowd), name, "Hostess", th.Player(name).UUID[:8], "127.0.0.1", string(th.config.RCON.Password), th.config.Server.Dir)
		wantNone := func(when string, file []byte, secrets ...string) {
			for _, secret := range secrets {
				if at := strings.Index(string(file), secret); at >= 0 {
					t.Errorf("%s the report holds %q: %s", when, secret, file[max(at-80, 0):at+len(secret)])
				}
			}
		}
		file := th.report(true)
		wantNone("after a rehearsal", file, secrets...)
		report := parse(t, file)
		rigtest.Equal(t, "versions and flavour", []string{report.Chessuhc, report.Minecraft, report.Flavour},
			[]string{"test", server.Version, map[bool]string{true: "Paper", false: "vanilla"}[server.Paper]})
		rigtest.Contains(t, "the report", string(file), `"command": "tick query"`, `"reply": "The game is running normally`)

		th.Must(th.StartDaemon())
		th.Leave(name, "Hostess")
		th.Begin(crowd...)
		// A row of the poll holds the sum of a player's effects, which tells their role.
		wantNone("during a game", th.report(false), append(secrets, "Queen", "Knight", "queen", "knight", "p:[")...)
	})
}
