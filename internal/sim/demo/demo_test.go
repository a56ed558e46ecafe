package demo

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/history"
	"chessuhc/internal/sim/rig/rigtest"
	"chessuhc/internal/sim/scenario"
)

var result = regexp.MustCompile(`\n(Winner: (White|Black|Players|Solo|Village|Wolves|Lovers)|Draw)\n$`)

// run plays a demo to its result, and returns what it printed and the server's folder.
func run(t *testing.T, opts Options) (output, dir string) {
	t.Helper()
	var out strings.Builder
	opts.Dir = t.TempDir()
	if err := Run(t.Context(), &out, opts); err != nil || !result.MatchString(out.String()) {
		t.Fatalf("no result: %v\n%s", err, &out)
	}
	return out.String(), opts.Dir
}

func TestSameSeedGivesTheSameGame(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	places := regexp.MustCompile(`(?m)^(Dashboard|Replay): .*`)
	var games [2]map[string]string
	for i := range games {
		output, dir := run(t, Options{Players: 8, Seed: 1, Paper: true})
		games[i] = map[string]string{"output": places.ReplaceAllString(output, "")}
		chats, _ := filepath.Glob(filepath.Join(dir, "practice", "chat", "*.txt"))
		for _, path := range chats {
			chat, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			games[i][filepath.Base(path)] = string(chat)
		}
		if len(chats) != 8 {
			t.Fatalf("got the chat of %d players, want 8", len(chats))
		}
	}
	if diff := cmp.Diff(games[0], games[1]); diff != "" {
		t.Error(diff)
	}
	for _, told := range []string{"simulated Paper", "Episode 2", "Reveal: ", " is captured. ", "a  b  c  d  e  f  g  h", "survived"} {
		if !strings.Contains(games[0]["output"], told) {
			t.Errorf("the demo does not tell of %q:\n%s", told, games[0]["output"])
		}
	}
}

func TestAFolderInUseIsLeftAlone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	os.WriteFile(filepath.Join(dir, "server.properties"), nil, 0o600)
	err := Run(t.Context(), new(strings.Builder), Options{Players: 8, Dir: dir})
	if entries, _ := os.ReadDir(dir); err == nil || !strings.Contains(err.Error(), "not empty") || len(entries) != 1 {
		t.Errorf("got the error %v and %d files", err, len(entries))
	}
}

// playSeeds plays a game with each of the first seeds, and counts the uses of each card. A check that names no King is a use too.
func playSeeds(t *testing.T, seeds int64, players int, files ...cards.File) map[string]int {
	rigtest.Long(t)
	var mu sync.Mutex
	uses := map[string]int{}
	t.Run("seed", func(t *testing.T) {
		for seed := int64(1); seed <= seeds; seed++ {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				_, dir := run(t, Options{Players: players, Seed: seed, Cards: files})
				game, err := history.Latest(filepath.Join(dir, "chessuhc"))
				if err != nil {
					t.Fatal(err)
				}
				mu.Lock()
				defer mu.Unlock()
				for _, m := range game.Moments {
					if director.MomentKind(m.Kind) == director.MomentPower {
						uses[m.Card]++
					}
				}
			})
		}
	})
	return uses
}

func TestLongPaperPlaysToAWinner(t *testing.T) {
	rigtest.Long(t)
	for _, version := range []string{"1.21.1", "1.21.8", "26.2"} {
		for _, players := range []int{24, 100} {
			rigtest.Run(t, fmt.Sprint(players, " on ", version), func(t *testing.T) {
				output, dir := run(t, Options{Players: players, Seed: 1, Minecraft: version, Paper: true})
				rigtest.Contains(t, "the demo", output, "\nWinner: ")
				if _, err := os.Stat(filepath.Join(dir, "spigot.yml")); err != nil {
					t.Errorf("the server did not act as Paper: %v", err)
				}
			})
		}
	}
}

func TestLongEightPlayers(t *testing.T)   { playSeeds(t, 20, 8) }
func TestLongHundredPlayers(t *testing.T) { playSeeds(t, 2, 100) }

func TestLongAGameOfEveryRoleUsesEveryPower(t *testing.T) {
	uses := playSeeds(t, 8, 29)
	t.Log(uses)
	for _, power := range strings.Fields("swap charge protect duel flee servir speed check reveal joker master resurrection promotion") {
		if uses[power] == 0 {
			t.Errorf("no bot used %s", power)
		}
	}
}

func werewolf(t *testing.T) []cards.File {
	files, err := scenario.ReadCards("../../../examples/werewolf")
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestBotsPlayWerewolfToAWinner(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	output, _ := run(t, Options{Players: 10, Seed: 1, Cards: werewolf(t)})
	rigtest.Contains(t, "the demo", output, " votes against ", "The council condemns ", "Elder Wolf", "\nWinner: ")
}

func TestLongWerewolfUsesEveryPower(t *testing.T) {
	uses := playSeeds(t, 8, 16, werewolf(t)...)
	t.Log(uses)
	for _, power := range strings.Fields("vote gaze elixir venom sights match track infect second_life last_shot heartbreak") {
		if uses[power] == 0 {
			t.Errorf("no bot used %s", power)
		}
	}
}

func TestARoleThatNoSuggestionHasIsPlayedAllTheSame(t *testing.T) {
	counts, err := compose(Options{Players: 24, Cards: []cards.File{{Data: []byte("nations: [{id: cult}]\nunit_cards: [{id: guru, nation: cult}]")}}})
	rigtest.Equal(t, "gurus, white Pawns and the error", []any{counts["guru"], counts["white_pawn"], err}, []any{1, 2, nil})
}

func TestBrokenCardsStartNoServer(t *testing.T) {
	dir := t.TempDir()
	err := Run(t.Context(), new(strings.Builder), Options{Players: 8, Dir: dir, Cards: []cards.File{{Name: "a.yaml", Data: []byte("unit_card: []")}}})
	if entries, _ := os.ReadDir(dir); err == nil || !strings.Contains(err.Error(), "a.yaml:1: ") || len(entries) > 0 {
		t.Errorf("got the error %v and %d files", err, len(entries))
	}
}
