package console

import (
	"fmt"
	"io"
	"log/slog"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var clock = regexp.MustCompile(`(?m)^\d\d:\d\d:\d\d `)

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if got = clock.ReplaceAllString(got, "T "); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestLines(t *testing.T) {
	var out strings.Builder
	c := New(&out)
	log := slog.New(c)
	log.Debug("hidden")
	log.Info("connected")
	fmt.Fprintln(c, "Dashboard: here")
	log.Warn("lost", "tries", 2)
	wantText(t, out.String(), "T connected\nDashboard: here\nT ! lost tries=2\n")
}

// Nobody reads the pipe until all is logged, so a call that waited for it would hang the test.
func TestABlockedTerminalHoldsNobodyUpAndLosesOnlyTheOldestLines(t *testing.T) {
	const total = 50_000
	r, w := io.Pipe()
	c := Start(w)
	c.terminal = true
	for i := range total {
		slog.New(c).Info("line " + strconv.Itoa(i))
		c.Progress("dealing", i, total)
	}
	c.Close() // and neither does the exit wait for ever
	go func() {
		c.flush()
		w.Close()
	}()
	text, _ := io.ReadAll(r)

	next := 0
	for _, m := range regexp.MustCompile(`(line|dropped here:) (\d+)\n`).FindAllStringSubmatch(string(text), -1) {
		switch n, _ := strconv.Atoi(m[2]); {
		case m[1] != "line":
			next += n
		case n != next:
			t.Fatalf("line %d comes where line %d should", n, next)
		default:
			next++
		}
	}
	if next != total || !strings.Contains(string(text), "line 49999\n") || len(text) > 3*maxBacklog {
		t.Errorf("%d bytes account for %d lines of %d", len(text), next, total)
	}
}

func TestCloseWritesTheBacklog(t *testing.T) {
	var out strings.Builder
	c := Start(&out)
	for range 100 {
		fmt.Fprintln(c, "a")
	}
	c.Close()
	wantText(t, out.String(), strings.Repeat("a\n", 100))
}

func TestProgressInAFileIsALineAQuarterForEachTask(t *testing.T) {
	var out strings.Builder
	c := New(&out)
	for done := range 9 {
		c.Progress("board", done, 8)
		c.Progress("deal", 1, 2)
	}
	c.Progress("deal", 0, 0)
	c.Progress("deal", 1, 2)
	wantText(t, out.String(), "T board: 0%\nT deal: 50%\nT board: 25%\nT board: 50%\nT board: 75%\nT board: 100%\nT deal: 50%\n")
}

// screen is what a terminal shows after text: a carriage return writes over the line.
func screen(text string) string {
	var rows []string
	for line := range strings.SplitSeq(text, "\n") {
		var row []rune
		for pass := range strings.SplitSeq(line, "\r") {
			over := []rune(pass)
			row = append(over, row[min(len(over), len(row)):]...)
		}
		shown, _, _ := strings.Cut(string(row), "|") // the drawing and the times
		rows = append(rows, strings.Join(strings.Fields(shown), " "))
	}
	return strings.Join(rows, "\n")
}

func TestTheBarStaysBelowTheLinesAndShowsTheNewestTask(t *testing.T) {
	var out strings.Builder
	c := New(&out)
	c.terminal = true
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() { c.Progress("board", 0, 10) }, "board 0%"},
		{func() { c.Progress("board", 3, 10) }, "board 30%"},
		{func() { fmt.Fprintln(c, "hi") }, "hi\nboard 30%"},
		{func() { c.Progress("deal", 1, 4) }, "hi\ndeal 25%"},
		{func() { c.Progress("board", 6, 10) }, "hi\ndeal 25%"},
		{func() { c.Progress("deal", 4, 4) }, "hi\nboard 60%"},
		{func() { c.Progress("board", 1, 10) }, "hi\nboard 10%"},
		{c.Close, "hi\n"},
	} {
		step.do()
		wantText(t, screen(out.String()), step.want)
	}
}

func TestColourIsForATerminalWhoseUserWantsIt(t *testing.T) {
	t.Setenv("TERM", "xterm")
	t.Setenv("NO_COLOR", "")
	if EnableColor(new(strings.Builder)) {
		t.Error("colour in a buffer")
	}
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil || !IsTerminal(terminal) {
		t.Skip("this system has no pseudo-terminal to try")
	}
	defer terminal.Close()
	if !EnableColor(terminal) {
		t.Error("no colour on a terminal")
	}
	if t.Setenv("NO_COLOR", "1"); EnableColor(terminal) {
		t.Error("colour in spite of NO_COLOR")
	}
}
