package faults

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"testing"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/rig"
)

var buildDir string

func TestMain(m *testing.M) {
	defer func() { os.RemoveAll(buildDir) }()
	debug.SetGCPercent(400) // the tests are short of time, not of memory
	m.Run()
}

// build makes the real program, once.
var build = sync.OnceValues(func() (path string, err error) {
	if buildDir, err = os.MkdirTemp("", "chessuhc-faults-"); err != nil {
		return "", err
	}
	if path = filepath.Join(buildDir, "chessuhc"); runtime.GOOS == "windows" {
		path += ".exe"
	}
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s", "-o", path, "chessuhc/cmd/chessuhc").CombinedOutput(); err != nil {
		return "", fmt.Errorf("build chessuhc: %w\n%s", err, out)
	}
	return path, nil
})

// process is one `chessuhc run`.
type process struct {
	*exec.Cmd
	ended chan struct{}
}

func (tb *table) launch() *process {
	tb.t.Helper()
	path, err := build()
	tb.must(err)
	p := &process{exec.Command(path, "run", "--config", tb.ConfigPath), make(chan struct{})}
	p.Stdout, p.Stderr = &tb.console, &tb.console
	tb.must(p.Start())
	go func() {
		p.Wait()
		close(p.ended)
	}()
	tb.t.Cleanup(p.kill)
	return p
}

// kill is kill -9.
func (p *process) kill() {
	p.Process.Kill()
	<-p.ended
}

func (p *process) over() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

func (tb *table) wantExit(p *process, code int) {
	tb.t.Helper()
	tb.eventually("the daemon exits", p.over)
	if got := p.ProcessState.ExitCode(); got != code {
		tb.t.Fatalf("the daemon exited with %d, want %d", got, code)
	}
}

// child keeps the daemon running as a process, and starts it again when it is next needed.
type child struct {
	tb *table

	mu      sync.Mutex
	running *process
	killed  bool
}

// newChildTable returns a table whose daemon is a process.
func newChildTable(t *testing.T, opts rig.Options) *table {
	t.Helper()
	tb := newServer(t, opts)
	tb.child = &child{tb: tb}
	tb.settle()
	return tb
}

// kill may be called from any goroutine.
func (c *child) kill() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.killed = true
	c.running.kill()
}

// process returns the daemon once it listens. An end that the test did not bring about fails it.
func (c *child) process() *process {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.running == nil || c.killed {
		listening := func() int { return strings.Count(c.tb.console.String(), "Dashboard:") }
		before := listening()
		c.running, c.killed = c.tb.launch(), false
		c.tb.eventually("the daemon listens", func() bool { return listening() > before || c.running.over() })
	}
	if c.running.over() {
		c.tb.t.Fatalf("the daemon ended by itself: %v", c.running.ProcessState)
	}
	return c.running
}

func (c *child) ask(cmd api.Command) error {
	c.process()
	client, err := api.Connect(c.tb.home())
	if err == nil {
		_, err = client.Do(c.tb.t.Context(), cmd)
	}
	return err
}

// catchUp saves waiting for the poll timer. The daemon reads the server before
// any act of the host, even one that it then refuses.
func (c *child) catchUp() error {
	err := c.ask(api.Command{Name: "refund", Player: "nobody"})
	if _, refused := errors.AsType[*api.Refusal](err); refused && !strings.HasPrefix(err.Error(), "Nothing was done") {
		return nil
	}
	return fmt.Errorf("want a refusal, got %w", err)
}
