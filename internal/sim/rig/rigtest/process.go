package rigtest

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"chessuhc/internal/api"
)

var buildDir string // Main removes it

var build = sync.OnceValues(func() (path string, err error) {
	if buildDir, err = os.MkdirTemp("", "chessuhc-test-"); err != nil {
		return "", err
	}
	return Build("", buildDir)
})

// Build makes the program from the source in one folder, or from this source, and returns its path in another.
func Build(source, dir string) (path string, err error) {
	if path = filepath.Join(dir, "chessuhc"); runtime.GOOS == "windows" {
		path += ".exe"
	}
	cmd := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s", "-o", path, "chessuhc/cmd/chessuhc")
	cmd.Dir = source
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build chessuhc: %w\n%s", err, out)
	}
	return path, nil
}

// Process is one run of the real program. What it prints goes to the table's console.
type Process struct {
	*exec.Cmd
	g     *Table
	ended chan struct{}
}

// Command readies the program with some arguments and the table's config. The package's TestMain must be Main.
func (g *Table) Command(args ...string) *Process {
	g.T.Helper()
	path, err := build()
	g.Must(err)
	p := &Process{exec.Command(path, append(args, "--config", g.ConfigPath)...), g, make(chan struct{})}
	p.Stdout, p.Stderr = &g.console, &g.console
	return p
}

// Launch starts the process. It is killed when the test ends.
func (p *Process) Launch() *Process {
	p.g.T.Helper()
	p.g.Must(p.Start())
	go func() {
		_ = p.Wait() // WantExit reads the status
		close(p.ended)
	}()
	p.g.T.Cleanup(p.Kill)
	return p
}

// Kill is kill -9.
func (p *Process) Kill() {
	_ = p.Process.Kill() // it may have ended
	<-p.ended
}

func (p *Process) over() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// WantExit waits for the process to end with a status.
func (p *Process) WantExit(code int) {
	p.g.T.Helper()
	p.g.Eventually("the program exits", p.over)
	if got := p.ProcessState.ExitCode(); got != code {
		p.g.T.Fatalf("the program exited with %d, want %d", got, code)
	}
}

// Child keeps `chessuhc run` going, and starts it again when it is next needed.
type Child struct {
	Program string // empty for the one built from this source

	g       *Table
	mu      sync.Mutex
	running *Process
	killed  bool
}

// Spawn makes the table's daemon a process, which starts when it is first needed. Such a table is Faulty.
func (g *Table) Spawn() *Table {
	g.Child, g.Faulty = &Child{g: g}, true
	return g
}

// Kill may be called from any goroutine.
func (c *Child) Kill() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.killed = true
	c.running.Kill()
}

// Process returns the daemon once it listens. An end that the test did not bring about fails it.
func (c *Child) Process() *Process {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.running == nil || c.killed {
		listening := func() int { return strings.Count(c.g.Console(), "Dashboard:") }
		before := listening()
		if c.running, c.killed = c.g.Command("run"), false; c.Program != "" {
			c.running.Path = c.Program
		}
		c.running.Launch()
		c.g.Eventually("the daemon listens", func() bool { return listening() > before || c.running.over() })
	}
	if c.running.over() {
		c.g.T.Fatalf("the daemon ended by itself: %v", c.running.ProcessState)
	}
	return c.running
}

func (c *Child) do(cmd api.Command) (api.Reply, error) {
	c.Process()
	client, err := api.Connect(c.g.Files.Path(""))
	if err != nil {
		return api.Reply{}, err
	}
	return client.Do(c.g.T.Context(), cmd)
}

// turn saves waiting for the poll timer. The daemon reads the server before
// any act of the host, even one that it then refuses.
func (c *Child) turn() error {
	_, err := c.do(api.Command{Name: "refund", Player: "nobody"})
	if errors.As(err, new(*api.Refusal)) && !strings.HasPrefix(err.Error(), notDone) {
		return nil
	}
	return fmt.Errorf("want a refusal, got %w", err)
}
