package players

import (
	"testing"
	"time"

	"chessuhc/internal/sim/rig/rigtest"
)

func TestTheJournalOutlivesEverything(t *testing.T) {
	const settings = "game: {landing_immunity: 1s, reveal_every: 1m, scouting_from: 1s, public_composition: true}\nborder: {shrink_from: 30m}\n"
	everywhere(t, settings, func(t *testing.T, g *rigtest.Table) {
		g.Begin("Ada=king_of_diamonds", "Ben=white_king", "Cleo=white_pawn", "Dan=jack_of_clubs", "Eve=black_rook")
		g.Type("Ada", g.Aim("check", "Cleo"))
		g.Type("Ada", g.Aim("check", "Ben"))
		g.Type("Ada", g.Aim("position", "Cleo"))
		g.Type("Dan", g.Aim("servir", "Ben"))
		g.Kill("Ben", "Eve")
		g.Skip(time.Minute)

		public := []string{
			"Players alive: 4 of 5.", "Captured, latest first: Eve (Rook, Black).", "1 × King (White)", "Reveals: ",
			"episode 2 in 18:", "a reveal in 0:", "the border starts moving in 28:",
		}
		adas := []string{"Check failed on Cleo.", "Alive in the camp of Ben: Ben, Cleo.", "Cleo was on c5."}
		read := func(when string) {
			t.Helper()
			journal := g.Type("Ada", "/trigger chess.journal")
			rigtest.Contains(t, "the journal "+when, journal, public...)
			rigtest.Contains(t, "the journal "+when, journal, adas...)
		}
		read("at first")
		g.Want.Answer("Dan", "/trigger chess.journal", "The role of Ben: King.")
		g.Want.Answer("Ben", "/trigger chess.journal", "The role of Dan: Jack of Clubs.")
		lacks(t, "Cleo's journal", g.Type("Cleo", "/trigger chess.journal"), "learned", "Ada", "Ben", "Dan")

		g.Leave("Ada")
		g.Join("Ada")
		read("after a reconnection")
		g.RestartDaemon()
		read("after the daemon's restart")
		g.RestartServer(false)
		read("after the server's restart")

		g.Host("rematch")
		g.Begin("Ada=king_of_diamonds", "Ben=white_king", "Cleo=white_pawn", "Dan=jack_of_clubs", "Eve=black_rook")
		lacks(t, "the next game's journal", g.Type("Ada", "/trigger chess.journal"), "Ben", "Cleo", "Eve", "Reveals: ")
	})
}

func TestNotesShowInTargetMenus(t *testing.T) {
	everywhere(t, rigtest.Quick, func(t *testing.T, g *rigtest.Table) {
		g.Begin("Ada=white_queen", "Ben=black_bishop", "Cleo=black_pawn", "Dan=white_pawn")
		g.Type("Ada", "/trigger chess.notes")
		g.Click("Ada", "Ben", "Trusted", "Cleo", "Suspect", "Dan", "Rook?")
		g.Leave("Ada")
		g.RestartDaemon()
		g.Join("Ada")
		use(g, "Ada", "")
		rigtest.Equal(t, "Ada's targets", buttons(g, "Ada"), []string{"Ben (Trusted)", "Cleo (Suspect)", "Dan (Rook?)"})
		use(g, "Ben", "")
		rigtest.Equal(t, "Ben's targets", buttons(g, "Ben"), []string{"Ada", "Cleo", "Dan"})

		g.Type("Ada", g.Aim("notes", "Ben"))
		g.Click("Ada", "No note")
		use(g, "Ada", "")
		rigtest.Equal(t, "Ada's first target, with its note removed", buttons(g, "Ada")[0], "Ben")
		rigtest.Contains(t, "a click on a noted name", press(g, "Ada", "Cleo (Suspect)"), "You use Duel on Cleo.")
	})
}
