package bench

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/sim/rig"
)

// DrivenFlag makes `run` take its beats from Beats, so that hours of polls fit in minutes.
const DrivenFlag = "driven"

// Beats is a poll timer that beats for each line of in, and answers each with
// an empty line. The context that it returns ends with the input.
func Beats(ctx context.Context, in io.Reader, out io.Writer) (context.Context, <-chan time.Time) {
	ctx, cancel := context.WithCancel(ctx)
	timer := make(chan time.Time)
	go func() {
		defer cancel()
		for lines := bufio.NewScanner(in); lines.Scan(); fmt.Fprintln(out) {
			select {
			case timer <- time.Now():
			case <-ctx.Done():
				return
			}
		}
	}()
	return ctx, timer
}

const memoryPlayers = 100

// memoryWatch is a measurement that goes on in the background.
type memoryWatch struct {
	minutes atomic.Int64 // played so far
	done    chan struct{}
	lines   strings.Builder
	err     error
}

func watchMemory(ctx context.Context, opts Options) *memoryWatch {
	w := &memoryWatch{done: make(chan struct{})}
	go func() {
		defer close(w.done)
		if opts.Hours > 0 {
			fmt.Fprintf(&w.lines, "\nMemory at %d players\n", memoryPlayers)
			w.err = withGame(ctx, memoryPlayers, false, func(g *game) error { return w.measure(ctx, g, opts) })
		}
	}()
	return w
}

// print shows the watch's progress until it ends, and then its figures.
func (w *memoryWatch) print(out io.Writer, opts Options) error {
	for {
		select {
		case <-time.After(time.Second):
			opts.Progress("Memory", int(w.minutes.Load()), 60*opts.Hours)
		case <-w.done:
			opts.Progress("Memory", 0, 0)
			_, err := io.WriteString(out, w.lines.String())
			return errors.Join(w.err, err)
		}
	}
}

// measure hands the game to `chessuhc run` in a process of its own, and
// ends it with `stop`, since writing the replay is part of the peak.
func (w *memoryWatch) measure(ctx context.Context, g *game, opts Options) (err error) {
	if err := g.StopDaemon(); err != nil {
		return err
	}
	child := exec.CommandContext(ctx, opts.Program, "run", "--config", g.ConfigPath, "--"+DrivenFlag)
	beats, err := child.StdinPipe()
	if err != nil {
		return err
	}
	stderr, err := child.StderrPipe()
	if err != nil {
		return err
	}
	if err := child.Start(); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, beats.Close(), child.Wait()) }()
	answers := bufio.NewScanner(stderr)
	report := func(when, field string) {
		fmt.Fprintf(&w.lines, "  %-15s %s\n", when, resident(child.Process.Pid, field))
	}
	for played := rig.Beat; played < director.Ticks(opts.Hours)*hour+rig.Beat; played += rig.Beat {
		g.Server.Advance(int(rig.Beat))
		// One player a second opens their role card.
		if played%(2*rig.Beat) == 0 {
			_ = g.Server.Type(g.names[int(played/(2*rig.Beat))%len(g.names)], "/trigger chess") // it only adds to the load
		}
		if _, err := fmt.Fprintln(beats); err != nil || !answers.Scan() || answers.Text() != "" {
			return fmt.Errorf("the daemon stopped: %s", answers.Text())
		}
		w.minutes.Store(int64(played / minute))
		if played%(hour/2) < rig.Beat {
			report(fmt.Sprintf("after %.1f h", float64(played)/float64(hour)), "VmRSS")
		}
	}
	client, err := api.Connect(filepath.Dir(g.ConfigPath))
	if err == nil {
		_, err = client.Do(ctx, api.Command{Name: "stop"})
	}
	report("peak", "VmHWM")
	report("of which files", "RssFile")
	return err
}

// resident reads a process's memory as Linux counts it, with the binary's own pages.
func resident(pid int, field string) string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	m := regexp.MustCompile(field + `:\s*(\d+) kB`).FindSubmatch(status)
	if m == nil {
		return "not measured on this system"
	}
	kB, _ := strconv.ParseInt(string(m[1]), 10, 64)
	return megabytes(kB * 1024)
}
