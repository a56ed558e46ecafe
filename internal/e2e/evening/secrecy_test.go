package evening

import (
	"encoding/json"
	"regexp"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/rig/rigtest"
)

var secret = regexp.MustCompile(`(?i)\b(white|black|solo|king|queen|rook|bishop|knight|pawn|ace|joker|jack|master|duel|swap|protect|charge|servir)(\b|_)`)

func wantNoSecret(t *testing.T, what, text string) {
	t.Helper()
	if word := secret.FindString(text); word != "" {
		t.Errorf("%s holds %q:\n%s", what, word, text)
	}
}

// The host sees the console, status, the server's log and their own chat as an op.
func TestHostLearnsNothingFromPowers(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, rigtest.Quick)
	g.Join("Op")
	g.Server.Console("op Op")
	g.Host("spectate", "Op")
	g.Begin("Ann=white_queen", "Ben=white_rook", "Cat=ace", "Dan=black_bishop", "Eve=game_master", "Fay=black_knight")
	console, players := g.Console(), statusJSON(g)

	g.Type("Ben", "/trigger chess.protect")
	g.Type("Dan", "/trigger chess.swap set 101")
	g.Type("Fay", "/trigger chess.charge set 104")
	g.Type("Eve", "/trigger chess.master")
	g.Click("Eve", "Rook")
	g.Type("Ann", "/trigger chess.duel set 103")
	g.Kill("Ann", "Cat")
	for _, name := range []string{"Ann", "Ben", "Dan", "Fay"} {
		g.Want.HeardTimes(name, "You use", 1)
	}
	g.Want.Heard("Cat", "Your death is undone.")

	rigtest.Equal(t, "console", g.Console(), console)
	rigtest.Equal(t, "status", statusJSON(g), players)
	wantNoSecret(t, "the console", console)
	wantNoSecret(t, "status", players)
	// Paper logs what players type unless spigot.yml says not to, and doctor warns of that.
	typed := regexp.MustCompile(`.*issued server command.*`)
	wantNoSecret(t, "the server's log", typed.ReplaceAllString(g.Files.Read("../logs/latest.log"), ""))
	g.Type("Op", "/trigger chess.admin")
	g.Click("Op", "Refund")
	wantNoSecret(t, "the op's chat", g.Files.Read("../practice/chat/Op.txt"))
	g.Want.NeverHeard("Op", "Triggered")
}

func statusJSON(g *rigtest.Table) string {
	g.T.Helper()
	data, err := json.Marshal(g.Daemon.Status().Players)
	g.Must(err)
	return string(data)
}

func TestRevealOnTheConsoleNamesNobody(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, "game: {reveal_every: 20s}\n").Begin(cast...)
	g.Skip(time.Minute)
	g.Want.Printed("Reveal: ")
	if line := regexp.MustCompile(`Ann|Ben|Cat|Dan|White|Black`).FindString(regexp.MustCompile(`(?s)Reveal: .*`).FindString(g.Console())); line != "" {
		t.Errorf("the console holds %q:\n%s", line, g.Console())
	}
}

func TestSpoilIsAnnouncedOrRefused(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, cast...)
	view, err := g.Daemon.Spoil(t.Context(), "")
	g.Must(err)
	rigtest.Equal(t, "Ann's role", view.Players[0].Role, "queen")
	g.Want.Announced("The host is looking at everyone's role")

	g.Do(api.Command{Name: "rematch"})
	g.Begin(cast...)
	g.Must(g.Server.Close())
	if _, err := g.Daemon.Spoil(t.Context(), ""); err == nil {
		t.Error("secrets were shown though the players could not be told")
	}
	g.Must(g.StartServer())
}
