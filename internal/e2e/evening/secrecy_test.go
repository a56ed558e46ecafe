package evening

import (
	"encoding/json"
	"regexp"
	"testing"
	"time"

	"chessuhc/internal/api"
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
	tb := open(t, newest, quick)
	tb.Join("Op")
	tb.Server.Console("op Op")
	tb.host("spectate", "Op")
	tb.play("Ann=white_queen", "Ben=white_rook", "Cat=ace", "Dan=black_bishop", "Eve=game_master", "Fay=black_knight")
	console, players := tb.Console(), tb.statusJSON()

	tb.Type("Ben", "/trigger chess.protect")
	tb.Type("Dan", "/trigger chess.swap set 101")
	tb.Type("Fay", "/trigger chess.charge set 104")
	tb.Type("Eve", "/trigger chess.master")
	tb.Click("Eve", "Rook")
	tb.Type("Ann", "/trigger chess.duel set 103")
	tb.kill("Ann", "Cat")
	for _, name := range []string{"Ann", "Ben", "Dan", "Fay"} {
		tb.wantHeard(name, "You use", 1)
	}
	tb.wantTold("Cat", "Your death is undone.")

	want(t, "console", tb.Console(), console)
	want(t, "status", tb.statusJSON(), players)
	wantNoSecret(t, "the console", console)
	wantNoSecret(t, "status", players)
	wantNoSecret(t, "the server's log", tb.read("logs/latest.log"))
	tb.Type("Op", "/trigger chess.admin")
	tb.Click("Op", "Refund")
	wantNoSecret(t, "the op's chat", tb.read("practice/chat/Op.txt"))
	tb.wantHeard("Op", "Triggered", 0)
}

func (t table) statusJSON() string {
	t.T.Helper()
	data, err := json.Marshal(t.Daemon.Status().Players)
	t.Must(err)
	return string(data)
}

func TestRevealOnTheConsoleNamesNobody(t *testing.T) {
	t.Parallel()
	tb := game(t, "game: {reveal_every: 20s}\n", cast...)
	tb.skip(time.Minute)
	wantIn(t, "console", tb.Console(), "Reveal: ")
	if line := regexp.MustCompile(`Ann|Ben|Cat|Dan|White|Black`).FindString(regexp.MustCompile(`(?s)Reveal: .*`).FindString(tb.Console())); line != "" {
		t.Errorf("the console holds %q:\n%s", line, tb.Console())
	}
}

func TestSpoilIsAnnouncedOrRefused(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, cast...)
	view, err := tb.Daemon.Spoil(t.Context(), "")
	tb.Must(err)
	want(t, "Ann's role", view.Players[0].Role, "queen")
	tb.wantAnnounced("The host is looking at everyone's role")

	tb.Do(api.Command{Name: "rematch"})
	tb.play(cast...)
	tb.Must(tb.Server.Close())
	if _, err := tb.Daemon.Spoil(t.Context(), ""); err == nil {
		t.Error("secrets were shown though the players could not be told")
	}
	tb.Must(tb.StartServer())
}
