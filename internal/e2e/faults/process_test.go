package faults

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"sync"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"
	"go.uber.org/goleak"

	"chessuhc/internal/daemon/store"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
)

func (tb *table) statePath() string { return filepath.Join(tb.home(), store.File) }

func (tb *table) stateFile() []byte {
	tb.t.Helper()
	data, err := os.ReadFile(tb.statePath())
	tb.must(err)
	return data
}

// renumber marks the state file as the next release would.
func (tb *table) renumber() {
	db, err := bolt.Open(tb.statePath(), 0o600, nil)
	tb.must(err)
	value := []byte(strconv.Itoa(store.Format + 1))
	value = binary.BigEndian.AppendUint32(value, crc32.ChecksumIEEE(append([]byte("format"), value...)))
	err = db.Update(func(tx *bolt.Tx) error { return tx.Bucket([]byte("meta")).Put([]byte("format"), value) })
	tb.must(errors.Join(err, db.Close()))
}

func TestABadStateFileIsRefusedAndLeftAlone(t *testing.T) {
	t.Parallel()
	tb := newGame(t, rig.Options{})
	tb.must(tb.StopDaemon())
	good := tb.stateFile()
	for message, spoil := range map[string]func(){
		"is damaged":       func() { tb.write(store.File, string(bytes.ReplaceAll(good, []byte(`"ace"`), []byte(`"acf"`)))) },
		"a newer chessuhc": tb.renumber,
	} {
		spoil()
		bad, commands := tb.stateFile(), tb.Server.Stats().RoundTrips
		tb.wantExit(tb.launch(), 1)
		tb.wantPrinted(message)
		if !bytes.Equal(tb.stateFile(), bad) || tb.Server.Stats().RoundTrips != commands {
			t.Errorf("%s: the file or the server was touched", message)
		}
		tb.write(store.File, string(good))
	}
	tb.must(tb.StartDaemon())
	tb.pass(1)
	tb.wantRunning()
}

func TestASecondDaemonIsRefused(t *testing.T) {
	t.Parallel()
	tb := newChildTable(t, rig.Options{}).begin()
	tb.wantExit(tb.launch(), 1)
	tb.wantPrinted("another chessuhc is already running this game")
	tb.wantRunning() // and the host's commands still reach the first
}

func TestCtrlCEndsCleanlyEvenWhenTheServerHangs(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("one process cannot send Ctrl-C to another on Windows")
	}
	t.Parallel()
	tb := newChildTable(t, rig.Options{}).begin()
	p := tb.child.process()
	interrupt := sync.OnceFunc(func() { p.Process.Signal(os.Interrupt) })
	tb.Server.SetFaults(func(string) practice.Fault {
		interrupt()
		return practice.Fault{Stall: time.Hour}
	})
	tb.slay("Ada", "Eve")
	tb.wantExit(p, 0)
	tb.wantPrinted("takes up where this left off")
	if _, err := os.Stat(filepath.Join(tb.home(), "daemon.json")); err == nil {
		t.Error("the dashboard's token is left behind")
	}

	tb.Server.SetFaults(nil)
	tb.child = &child{tb: tb}
	tb.pass(1)
	tb.wantHeard("Ada", "Eve is captured.", 1)
	tb.wantHUD("Ada", tb.clock())
}

// It is not parallel, since it counts every goroutine.
func TestTheDaemonLeavesNoGoroutine(t *testing.T) {
	tb := newServer(t, rig.Options{})
	before := goleak.IgnoreCurrent()
	tb.must(tb.StartDaemon())
	tb.begin()
	_, stop := tb.run()
	tb.slay("Ada", "Eve")
	tb.awaitCapture("Eve")
	stop()
	tb.must(tb.StopDaemon())
	goleak.VerifyNone(t, before)
}
