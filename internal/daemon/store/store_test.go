package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	bolt "go.etcd.io/bbolt"

	"chessuhc/director"
	"chessuhc/internal/daemon/reconcile"
	"chessuhc/internal/daemon/recorder"
	"chessuhc/internal/history"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wholeHistory(s *Store) (all recorder.Stretch, err error) {
	err = s.History(func(h recorder.Stretch) {
		all.Moments, all.Frames = append(all.Moments, h.Moments...), append(all.Frames, h.Frames...)
	})
	return all, err
}

// saved makes a state file that holds a game in play, and closes it.
func saved(t *testing.T) (dir string, r *Record) {
	dir = t.TempDir()
	s, r, err := Open(dir)
	check(t, err)
	r.Game = director.State{Phase: director.Playing, Seats: []director.Seat{{Number: 101, Name: "Mara", Role: "rook"}}}
	r.Outbox = []protocol.Batch{{Mark: protocol.Mark{Run: 1, N: 2}, Commands: []protocol.Command{{Text: "say hi"}}}}
	r.Mail["gone"] = reconcile.Mail{Count: 1}
	check(t, s.Commit(r, recorder.Stretch{Moments: []history.Moment{{Kind: "of an older game"}}}))
	delete(r.Mail, "gone")
	r.Mail["mara"] = reconcile.Mail{Count: 1, Parcels: []mccmd.Parcel{{Receipt: "cu.1.1", Commands: []string{strings.Repeat("x", 9000)}}}}
	check(t, s.Commit(r, recorder.Stretch{Fresh: true, Moments: []history.Moment{{Kind: "deal"}}}))
	check(t, s.Commit(r, recorder.Stretch{Moments: []history.Moment{{Kind: "reveal"}}}))
	check(t, s.Close())
	return dir, r
}

func TestARecordComesBackWhole(t *testing.T) {
	dir, want := saved(t)
	if inPlay, err := InPlay(dir); !inPlay || err != nil {
		t.Errorf("InPlay = %v, %v", inPlay, err)
	}
	s, got, err := Open(dir)
	check(t, err)
	defer s.Close()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if h, err := wholeHistory(s); err != nil || !cmp.Equal(h.Moments, []history.Moment{{Kind: "deal"}, {Kind: "reveal"}}) {
		t.Errorf("history: %+v, %v", h, err)
	}
}

func TestASecondDaemonIsRefused(t *testing.T) {
	dir := t.TempDir()
	first, _, err := Open(dir)
	check(t, err)
	defer first.Close()
	if _, _, err := Open(dir); !errors.Is(err, ErrBusy) {
		t.Errorf("got %v, want ErrBusy", err)
	}
}

func wantRefused(t *testing.T, dir, word string) {
	t.Helper()
	path := filepath.Join(dir, File)
	before, _ := os.ReadFile(path)
	s, _, err := Open(dir)
	if err == nil {
		check(t, s.Close())
		t.Fatal("the file was opened")
	}
	if after, _ := os.ReadFile(path); !strings.Contains(err.Error(), word) || !bytes.Equal(before, after) {
		t.Errorf("got %q; file untouched: %v", err, bytes.Equal(before, after))
	}
}

func TestADamagedFileIsRefusedAndUntouched(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"empty":          func([]byte) []byte { return nil },
		"text":           func([]byte) []byte { return []byte("not a database") },
		"cut short":      func(b []byte) []byte { return b[:3*os.Getpagesize()] },
		"a changed role": func(b []byte) []byte { return bytes.ReplaceAll(b, []byte(`"rook"`), []byte(`"king"`)) },
		"zeroed pages": func(b []byte) []byte {
			clear(b[2*os.Getpagesize():])
			return b
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir, _ := saved(t)
			data, err := os.ReadFile(filepath.Join(dir, File))
			check(t, err)
			check(t, os.WriteFile(filepath.Join(dir, File), damage(data), 0o600))
			wantRefused(t, dir, "is damaged")
		})
	}
}

func TestANewerFileIsRefusedAndUntouched(t *testing.T) {
	dir, _ := saved(t)
	db, err := bolt.Open(filepath.Join(dir, File), 0o600, nil)
	check(t, err)
	check(t, db.Update(func(tx *bolt.Tx) error { return put(tx, metaBucket, formatKey, Format+1) }))
	check(t, db.Close())
	wantRefused(t, dir, "newer chessuhc")
}

func TestACommitIsDueWhenSomethingThatMattersHasChanged(t *testing.T) {
	s, r, err := Open(t.TempDir())
	check(t, err)
	defer s.Close()
	saver := NewSaver(s)
	for _, c := range []struct {
		what   string
		change func()
		due    bool
	}{
		{"the first time", func() {}, true},
		{"nothing", func() {}, false},
		{"the clock and the ledger", func() { r.Game.Played, r.Bookmark.Tick, r.Bookmark.Confirmed.N = 13, 13, 2 }, false},
		{"a minute of play", func() { r.Game.Played = checkpoint }, true},
		{"the director's revision", func() { r.Game.Revision++ }, true},
		{"a parcel", func() { r.Mail["mara"] = reconcile.Mail{Count: 1} }, true},
		{"a platform", func() { r.Evening.Platforms = []director.Platform{{}} }, true},
		{"a new run of batches", func() { r.Bookmark.Run++ }, true},
	} {
		c.change()
		if committed, err := saver.Save(r, recorder.Stretch{}); committed != c.due || err != nil {
			t.Errorf("%s: committed %v, %v", c.what, committed, err)
		}
	}
}
