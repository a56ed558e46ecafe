package faults

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"
	"go.uber.org/goleak"

	"chessuhc/internal/daemon/store"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

// renumber marks the state file as the next release would.
func renumber(g *rigtest.Table) {
	db, err := bolt.Open(g.Files.Path(store.File), 0o600, nil)
	g.Must(err)
	value := []byte(strconv.Itoa(store.Format + 1))
	value = binary.BigEndian.AppendUint32(value, crc32.ChecksumIEEE(append([]byte("format"), value...)))
	err = db.Update(func(tx *bolt.Tx) error { return tx.Bucket([]byte("meta")).Put([]byte("format"), value) })
	g.Must(errors.Join(err, db.Close()))
}

func TestABadStateFileIsRefusedAndLeftAlone(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	g.Must(g.StopDaemon())
	good := g.Files.Read(store.File)
	for message, spoil := range map[string]func(){
		"is damaged":       func() { g.Files.Write(store.File, strings.ReplaceAll(good, `"ace"`, `"acf"`)) },
		"a newer chessuhc": func() { renumber(g) },
	} {
		spoil()
		bad, commands := g.Files.Read(store.File), g.Server.Stats().RoundTrips
		g.Command("run").Launch().WantExit(1)
		g.Want.Printed(message)
		if g.Files.Read(store.File) != bad || g.Server.Stats().RoundTrips != commands {
			t.Errorf("%s: the file or the server was touched", message)
		}
		g.Files.Write(store.File, good)
	}
	g.Must(g.StartDaemon())
	g.Skip(time.Second)
	wantRunning(g)
}

func TestASecondDaemonIsRefused(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	g := begin(spawn(t, ""))
	g.Command("run").Launch().WantExit(1)
	g.Want.Printed("another chessuhc is already running this game")
	wantRunning(g) // and the host's commands still reach the first
}

func TestCtrlCEndsCleanlyEvenWhenTheServerHangs(t *testing.T) {
	rigtest.Slow(t)
	if runtime.GOOS == "windows" {
		t.Skip("one process cannot send Ctrl-C to another on Windows")
	}
	t.Parallel()
	g := begin(spawn(t, ""))
	p := g.Child.Process()
	interrupt := sync.OnceFunc(func() { p.Process.Signal(os.Interrupt) })
	g.Server.SetFaults(func(string) practice.Fault {
		interrupt()
		return practice.Fault{Stall: time.Hour}
	})
	g.KillUnseen("Ada", "Eve")
	p.WantExit(0)
	g.Want.Printed("takes up where this left off")
	if _, err := os.Stat(filepath.Join(g.Files.Path(""), "daemon.json")); err == nil {
		t.Error("the dashboard's token is left behind")
	}

	g.Server.SetFaults(nil)
	g.Spawn()
	g.Skip(time.Second)
	g.Want.HeardTimes("Ada", "Eve is captured.", 1)
	g.Want.HUD("Ada", clock(g))
}

// It is not parallel, since it counts every goroutine.
func TestTheDaemonLeavesNoGoroutine(t *testing.T) {
	g := rigtest.NewServer(t, options(t, ""))
	before := goleak.IgnoreCurrent()
	g.Must(g.StartDaemon())
	begin(g)
	_, stop := g.Loop()
	g.KillUnseen("Ada", "Eve")
	awaitCapture(g, "Eve")
	stop()
	g.Must(g.StopDaemon())
	goleak.VerifyNone(t, before)
}

// The terminal takes no text, as after Ctrl-S: it is a pipe that is full, and that nobody reads.
func TestABlockedTerminalHoldsNothingUp(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	g := begin(open(t))
	g.Must(g.StopDaemon())
	terminal, out, err := os.Pipe()
	g.Must(err)
	defer terminal.Close()
	defer out.Close()
	if err := out.SetWriteDeadline(time.Now().Add(200 * time.Millisecond)); err != nil {
		t.Skip("this system cannot fill a pipe without waiting for ever:", err)
	}
	if _, err := out.Write(make([]byte, 16<<20)); err == nil {
		t.Fatal("the pipe is not full")
	}
	p := g.Command("run")
	p.Stdout, p.Stderr = out, out
	p.Launch()
	for _, victim := range []string{"Eve", "Dee"} {
		g.KillUnseen("Ada", victim)
		awaitCapture(g, victim)
	}
	g.Command("pause").Launch().WantExit(0)
	g.Want.Announced("Game paused")
	g.Must(p.Process.Signal(os.Interrupt))
	p.WantExit(0)
}

func TestACommandForAnotherConfigLeavesTheDaemonsAlone(t *testing.T) {
	t.Parallel()
	g := spawn(t, "")
	g.Files.Write("other.yaml", settings)
	p := g.Command("add", "ace", "1")
	p.Args[len(p.Args)-1] = g.Files.Path("other.yaml")
	p.Launch().WantExit(1)
	rigtest.Equal(t, "the daemon's config", g.Files.Read("config.yaml"), settings)
}
