package logwatch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// fixture is a log in a folder that does not exist until the first write.
type fixture struct {
	*testing.T
	path string
	f    *Follower
}

func newLog(t *testing.T) *fixture {
	return &fixture{T: t, path: filepath.Join(t.TempDir(), "logs", "latest.log")}
}

func (l *fixture) must(err error) {
	l.Helper()
	if err != nil {
		l.Fatal(err)
	}
}

func (l *fixture) follow() {
	l.f = Follow(l.path)
	l.Cleanup(l.f.Close)
}

func (l *fixture) write(text string) { l.writeTo(l.path, text) }

func (l *fixture) writeTo(path, text string) {
	l.must(os.MkdirAll(filepath.Dir(path), 0o755))
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	l.must(err)
	_, err = file.WriteString(text)
	l.must(errors.Join(err, file.Close()))
}

// want checks that exactly these players have joined since the last check.
func (l *fixture) want(players ...string) {
	l.Helper()
	l.f.CatchUp()
	var got []string
	for len(l.f.Events()) > 0 {
		got = append(got, (<-l.f.Events()).Player)
	}
	if !slices.Equal(got, players) {
		l.Fatalf("got events of %v, want %v", got, players)
	}
}

func joins(players ...string) string {
	var text strings.Builder
	for _, player := range players {
		text.WriteString(info + player + " joined the game\r\n")
	}
	return text.String()
}

func TestEventsArriveUnprompted(t *testing.T) {
	l := newLog(t)
	l.follow()
	for _, player := range []string{"A", "B", "C"} {
		l.write(joins(player))
		select {
		case ev := <-l.f.Events():
			if ev.Player != player {
				t.Fatalf("got %+v, want %s's join", ev, player)
			}
		case <-time.After(time.Minute):
			t.Fatal("the follower is silent")
		}
	}
	l.f.Close()
	l.f.CatchUp()
	if _, open := <-l.f.Events(); open {
		t.Error("Events is still open after Close")
	}
}

func TestItStartsAtTheEnd(t *testing.T) {
	for _, before := range []int{0, 1, 500} {
		l := newLog(t)
		l.write(strings.Repeat(joins("Old"), before) + info + "Half joi")
		l.follow()
		l.write("ned the game\n" + joins("New"))
		l.want("Half", "New")
	}
}

func TestAHalfWrittenLineWaitsForItsEnd(t *testing.T) {
	l := newLog(t)
	l.follow()
	l.write(joins("A") + info + "B died")
	l.want("A")
	l.write(" because of C")
	l.want()
	l.write("\n" + info + "<Ivo> ")
	l.want("B")
	l.write(joins("Forged"))
	l.want()
}

func TestRotationLosesNothing(t *testing.T) {
	l := newLog(t)
	l.write("")
	l.follow()
	old := l.path + ".1"
	for range 100 {
		l.write(joins("Before"))
		l.must(os.Rename(l.path, old))
		l.writeTo(old, joins("Late"))
		l.write(joins("After"))
		l.must(os.Remove(old))
		l.want("Before", "Late", "After")
	}
}

func TestAFileMovedAwayAndBackIsNotReadTwice(t *testing.T) {
	l := newLog(t)
	l.follow()
	l.write(joins("A"))
	l.want("A")
	l.must(os.Rename(l.path, l.path+".away"))
	l.want()
	l.must(os.Rename(l.path+".away", l.path))
	l.write(joins("B"))
	l.want("B")
}

func TestTruncation(t *testing.T) {
	l := newLog(t)
	l.follow()
	for _, players := range [][]string{{"A", "B"}, {"C"}, {"D"}, {"E", "F", "G"}} {
		l.f.mu.Lock() // so that the follower never sees the file empty
		l.write("")
		l.must(os.WriteFile(l.path, []byte(joins(players...)), 0o644))
		l.f.mu.Unlock()
		l.want(players...)
	}
}

func TestErrFollowsTheFile(t *testing.T) {
	l := newLog(t)
	l.follow()
	for range 2 {
		if err := l.f.Err(); !errors.Is(err, fs.ErrNotExist) {
			t.Fatalf("with no file, Err is %v", err)
		}
		l.write(joins("A"))
		l.want("A")
		l.must(l.f.Err())
		l.must(os.RemoveAll(filepath.Dir(l.path)))
		l.want()
	}
}

func TestItRecoversFromAPathThatCannotBeRead(t *testing.T) {
	l := newLog(t)
	for _, obstacle := range []string{filepath.Dir(l.path), filepath.Join(l.path, "inside")} {
		l.writeTo(obstacle, "")
		l.follow()
		l.want()
		if l.f.Err() == nil {
			t.Errorf("with a file at %s, Err is nil", obstacle)
		}
		l.must(os.RemoveAll(filepath.Dir(l.path)))
		l.write(joins("A"))
		l.want("A")
		l.must(os.RemoveAll(filepath.Dir(l.path)))
	}
}

func TestAHugeLineIsSkippedWithoutBeingKept(t *testing.T) {
	l := newLog(t)
	l.follow()
	l.write(joins("A") + strings.Repeat("x", 10<<20))
	l.want("A")
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	if memory.HeapAlloc > 8<<20 {
		t.Errorf("%d bytes are in use while the line is unfinished", memory.HeapAlloc)
	}
	l.write(joins("Forged", "B"))
	l.want("B")
}

func TestASlowReaderLosesTheOldestEvents(t *testing.T) {
	l := newLog(t)
	l.follow()
	var players []string
	for i := range 10000 {
		players = append(players, fmt.Sprint("P", i))
	}
	l.write(joins(players...))
	lost := len(players) - backlog
	l.want(players[lost:]...)
	if got := l.f.Dropped(); got != lost {
		t.Errorf("Dropped is %d, want %d", got, lost)
	}
}

func TestExpect(t *testing.T) {
	l := newLog(t)
	expect := func(patience time.Duration, provoke func() error) error {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		return Expect(ctx, l.path, "token-7", provoke)
	}
	nothing := func() error { return nil }
	if err := expect(time.Millisecond, nothing); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("with no file: got %v", err)
	}
	l.must(expect(time.Minute, func() error { l.write(info + "[Rcon] token-7\n"); return nil }))
	if err := expect(20*time.Millisecond, nothing); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("with the text only in an old line: got %v", err)
	}
	if err := expect(time.Minute, func() error { return fs.ErrClosed }); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("when provoke fails: got %v", err)
	}
}
