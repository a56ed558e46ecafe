package config

import (
	"context"
	"os"
	"runtime"
	"testing"
	"time"

	"go.uber.org/goleak"

	"chessuhc/internal/world"
)

func TestMain(m *testing.M) {
	for _, k := range allSettings {
		os.Unsetenv(k.variable())
	}
	os.Unsetenv("RCON_PASSWORD")
	os.Unsetenv("RCON_PASSWORD_FILE")
	goleak.VerifyTestMain(m)
}

// watch returns a way to wait for the next change.
func watch(t *testing.T, path string) func() Change {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	changes := Watch(ctx, load(t, path))
	t.Cleanup(func() {
		stop()
		for range changes { // until it is closed
		}
	})
	return func() Change {
		t.Helper()
		select {
		case change := <-changes:
			return change
		case <-time.After(time.Minute):
			t.Fatal("no change was reported")
			return Change{}
		}
	}
}

func TestWatchSeesEveryWayToSave(t *testing.T) {
	t.Parallel()
	for name, save := range map[string]func(t *testing.T, path, text string){
		"in place": write,
		"rename": func(t *testing.T, path, text string) {
			write(t, path+".new", text)
			check(t, os.Rename(path+".new", path))
		},
		"delete and create": func(t *testing.T, path, text string) {
			check(t, os.Remove(path))
			time.Sleep(2 * lookEvery)
			write(t, path, text)
		},
		"empty at first": func(t *testing.T, path, text string) {
			write(t, path, "")
			time.Sleep(2 * lookEvery)
			write(t, path, text)
		},
		"behind a symlink": func(t *testing.T, path, text string) {
			if runtime.GOOS == "windows" {
				t.Skip("symlinks need a privilege")
			}
			target := beside(path, "../target.yaml")
			write(t, target, text)
			if _, err := os.Readlink(path); err != nil {
				check(t, os.Remove(path))
				check(t, os.Symlink(target, path))
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := folder(t, "language: en\n")
			next := watch(t, path)
			for _, language := range []string{"fr", "en"} {
				save(t, path, "language: "+language+"\n")
				if change := next(); change.Err != nil || change.Config.Language != language {
					t.Fatalf("got %+v, want language %s", change, language)
				}
			}
		})
	}
}

func TestAFileThatMayBeHalfSavedMustHoldStillLonger(t *testing.T) {
	for text, want := range map[string]int{"language: en\nadmins: []\n": 1, "language: en\n": looksIfShrunk, "": looksIfLacking} {
		first := load(t, folder(t, "language: fr\nadmins: []\n"))
		w := watcher{path: first.Path, good: first.source, changes: make(chan Change, 1)}
		write(t, first.Path, text)
		waits := 0
		for w.look(t.Context()) {
			waits++
		}
		if waits != want || len(w.changes) != 1 {
			t.Errorf("%q: %d changes after %d waits, want one after %d", text, len(w.changes), waits, want)
		}
	}
}

func TestWatchReportsABreakOnceAndThenTheRepair(t *testing.T) {
	t.Parallel()
	path := folder(t, "language: fr")
	first, next := load(t, path), watch(t, path)
	write(t, path, "\nlanguage: de")
	wantError(t, next().Err, "config.yaml:2:")
	write(t, path, "\ufeff# Settings for")
	wantError(t, next().Err, "is empty")
	write(t, path, "language: fr")
	if change := next(); change.Err != nil || !change.Config.Same(first) {
		t.Errorf("got %+v, want the first config again", change)
	}
}

func TestWatchSeesFoldersThatAppearLater(t *testing.T) {
	t.Parallel()
	path := folder(t, "# all the defaults")
	next := watch(t, path)
	write(t, beside(path, "cards/spy.yaml"), spyCard)
	if change := next(); change.Err != nil || change.Config.Rules.Cards.Unit("spy") == nil {
		t.Fatalf("got %+v, want the new card", change)
	}
	write(t, beside(path, "structures/hut.nbt"), string(world.Builtin()[0].NBT))
	if change := next(); change.Err != nil || change.Config.structureIndex("hut") < 0 {
		t.Fatalf("got %+v, want the new structure", change)
	}
	check(t, os.RemoveAll(beside(path, "cards")))
	if change := next(); change.Err != nil || len(change.Config.CardFiles) > 0 {
		t.Fatalf("got %+v, want no card file", change)
	}
}

// BenchmarkReload measures the time from a save to its Config.
func BenchmarkReload(b *testing.B) {
	path := b.TempDir() + "/config.yaml"
	texts := [][]byte{[]byte("language: en"), []byte("language: fr")}
	if err := os.WriteFile(path, texts[0], 0o600); err != nil {
		b.Fatal(err)
	}
	first, err := Load(path)
	if err != nil {
		b.Fatal(err)
	}
	changes := Watch(b.Context(), first)
	for i := 1; b.Loop(); i++ {
		if err := os.WriteFile(path, texts[i%2], 0o600); err != nil {
			b.Fatal(err)
		}
		<-changes
	}
}
