package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"chessuhc/internal/minecraft/serverdir"
	"chessuhc/internal/ui/discord/discordtest"
	"chessuhc/rcon"
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "6") // the scripts run in real time, and mostly wait
	testscript.Main(m, map[string]func(){"chessuhc": main})
}

// TestScripts runs the real program, as processes. Each script has a free port in $PORT.
func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "await": await, "append": appendLines, "server": tellServer, "strike": strike, "discord": mockDiscord,
		},
		Setup: func(env *testscript.Env) error {
			listener, err := net.Listen("tcp", "127.0.0.1:0")
			if err != nil {
				return err
			}
			env.Setenv("PORT", strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
			env.Setenv("CHESSUHC_WEB_LISTEN", "127.0.0.1:0")
			return listener.Close()
		},
	})
}

// exits CODE PROGRAM ARGS... runs a program and checks its exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, is := errors.AsType[*exec.ExitError](err); is {
		code, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// await PATTERN FILE waits until a file matches; await PATTERN PROGRAM ARGS... until a program's output does.
func await(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile("(?m)" + args[0])
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(100 * time.Millisecond) {
		var text []byte
		if len(args) == 2 {
			text, _ = os.ReadFile(ts.MkAbs(args[1]))
		} else if ts.Exec(args[1], args[2:]...) == nil {
			text = []byte(ts.ReadFile("stdout"))
		}
		if pattern.Match(text) {
			return
		}
		if time.Now().After(deadline) {
			ts.Fatalf("still no match in:\n%s", text)
		}
	}
}

// append FILE LINES... adds lines to a file, which it makes if need be.
func appendLines(ts *testscript.TestScript, _ bool, args []string) {
	text, _ := os.ReadFile(ts.MkAbs(args[0]))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), append(text, strings.Join(args[1:], "\n")+"\n"...), 0o600))
}

// server COMMAND... runs a command on the practice server of the current folder, and prints the reply.
func tellServer(ts *testscript.TestScript, _ bool, args []string) {
	ts.Stdout().Write([]byte(onServer(ts, args...)))
}

func onServer(ts *testscript.TestScript, args ...string) string {
	server, err := serverdir.Open(ts.MkAbs("."))
	ts.Check(err)
	client := rcon.New("127.0.0.1:"+ts.Getenv("PORT"), server.RCONPassword())
	defer client.Close()
	reply, err := client.Exec(context.Background(), strings.Join(args, " "))
	ts.Check(err)
	return reply
}

// strike KILLER VICTIM kills a player, as soon as they can be hurt.
func strike(ts *testscript.TestScript, _ bool, args []string) {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		onServer(ts, "damage", args[1], "1000 minecraft:player_attack by", args[0])
		if strings.HasSuffix(onServer(ts, "data get entity", args[1], "playerGameType"), ": 3") {
			return
		}
	}
	ts.Fatalf("%s is still alive", args[1])
}

// discord gives the programs that follow a mock webhook, whose channel is kept in channel.txt.
func mockDiscord(ts *testscript.TestScript, _ bool, _ []string) {
	mock, path := discordtest.NewUnstarted(), ts.MkAbs("channel.txt")
	webhook := mock.Config.Handler
	mock.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		webhook.ServeHTTP(w, r)
		var channel []byte
		for _, m := range mock.Messages() {
			channel = fmt.Appendln(channel, "-- message\n"+m.Text, slices.Sorted(maps.Keys(m.Files)))
		}
		_ = os.WriteFile(path, channel, 0o600) // the script waits for it
	})
	mock.Start()
	ts.Setenv("CHESSUHC_DISCORD_WEBHOOK", mock.Webhook())
	ts.Defer(func() {
		if mock.Close(); len(mock.Faults()) > 0 {
			ts.Fatalf("Discord would object: %q", mock.Faults())
		}
	})
}

func TestScriptFollowsTheREADME(t *testing.T) {
	readme, err1 := os.ReadFile("../../README.md")
	script, err2 := os.ReadFile("testdata/script/readme.txtar")
	if err := errors.Join(err1, err2); err != nil {
		t.Fatal(err)
	}
	section := regexp.MustCompile(`(?s)\n## Hosting.*?\n## `).Find(readme)
	// The commands of the code blocks, in order; then those in the prose, anywhere after.
	steps := regexp.MustCompile(`(?m)^ +(chessuhc [^#\r\n]*[^#\s])`).FindAllSubmatch(section, -1)
	if len(steps) < 4 {
		t.Fatalf("found only %d commands in the README's hosting section", len(steps))
	}
	find := func(command []byte) []int {
		at := regexp.MustCompile(`(?m)^exec ` + regexp.QuoteMeta(string(command)) + `( &\w+&)?\r?$`).FindIndex(script)
		if at == nil {
			t.Fatalf("readme.txtar does not run %q where the README does", command)
		}
		return at
	}
	for _, step := range steps {
		script = script[find(step[1])[1]:]
	}
	for _, step := range regexp.MustCompile("`(chessuhc [^`]+)`").FindAllSubmatch(section, -1) {
		find(step[1])
	}
}

func TestEachCommandHasAGroupAndAWorkingExample(t *testing.T) {
	for _, cmd := range newRoot().Commands() {
		if cmd.GroupID == "" || cmd.Short == "" {
			t.Errorf("%s has no group or no summary", cmd.Name())
		}
		shown := false
		for _, example := range regexp.MustCompile(`(?m)^  chessuhc ([^#|>\n]+)`).FindAllStringSubmatch(cmd.Example, -1) {
			found, args, err := newRoot().Find(strings.Fields(example[1]))
			if err == nil {
				err = errors.Join(found.ParseFlags(args), found.ValidateArgs(found.Flags().Args()), found.ValidateRequiredFlags())
			}
			if err != nil {
				t.Errorf("the example %q: %v", example[0], err)
			}
			shown = shown || found.Name() == cmd.Name()
		}
		if !shown {
			t.Errorf("%s has no example", cmd.Name())
		}
	}
}
