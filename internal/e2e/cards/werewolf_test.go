package cards

import (
	"os"
	"testing"
	"time"

	"chessuhc/internal/history"
	"chessuhc/internal/sim/rig/rigtest"
)

func TestMain(m *testing.M) { rigtest.Main(m) }

func werewolf(t *testing.T, version string, seats ...string) *rigtest.Table {
	t.Helper()
	text, err := os.ReadFile("../../../examples/werewolf/cards.yaml")
	g := rigtest.Open(t, version, "game: {landing_immunity: 1s, episode: 1m, reveal_every: 0s}\n")
	g.Must(err)
	g.Files.Save("cards/werewolf.yaml", string(text))
	return g.Begin(seats...)
}

func TestAVoteOutlivesARestartAndEndsTheGame(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := werewolf(t, version, "Ann=seer", "Ben=villager", "Cat=werewolf")
		g.Want.Answer("Ann", g.Aim("gaze", "Cat"), "The camp of Cat: Wolves.")
		g.Want.NeverHeard("Ben", "Wolves")
		g.Type("Ann", g.Aim("vote", "Cat"))
		g.RestartDaemon()
		g.Type("Ben", "/trigger chess.lang")
		g.Click("Ben", "Français")
		g.Type("Ben", g.Aim("vote", "Cat"))
		g.Want.Heard("Cat", "Ben votes against Cat. Votes so far: 2.")
		g.Want.Heard("Ben", "Ben vote contre Cat. Voix jusqu'ici : 2.")

		g.Skip(time.Minute)
		g.Want.Heard("Ann", "The council condemns Cat with 2 votes.", "Victory: Village")
		g.Want.Mode("Cat", "spectator")
		g.Want.Items("Cat")
		rigtest.Equal(t, "the apples that Cat dropped", g.See.Dropped("golden_apple"), 12)
	})
}

func TestLoversDieTogetherAreRevivedTogetherAndWin(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := werewolf(t, version, "Ann=cupid", "Ben=villager", "Cat=werewolf", "Dan=elder_wolf")
		g.Type("Ann", "/trigger chess.match")
		g.Click("Ann", "Ben", "Cat")
		g.Wait(2 * time.Second)
		g.Want.HUD("Ben", "Villager", "Lovers", "Cat 230 m")
		g.Want.Heard("Dan", "Cat has left your camp.")
		g.Want.NeverHeard("Dan", "Lovers", "made a match")

		g.Kill("Dan", "Ben")
		g.Want.Announced("Cat cannot live without Ben.")
		g.Want.Mode("Cat", "spectator")
		g.Host("revive", "Ben")
		g.Wait(2 * time.Second)
		for _, lover := range []string{"Ben", "Cat"} {
			g.Want.Mode(lover, "survival")
			g.Want.Kit(lover)
		}

		g.Kill("Ben", "Dan")
		g.Kill("Cat", "Ann")
		g.Want.Announced("Victory: Lovers")
		game, err := history.Latest(g.Files.Path("."))
		g.Must(err)
		rigtest.Equal(t, "the winner on file", game.Winner, "lovers")
	})
}

func TestTheInfectedAreStrongAtNightAndAnElixirSavesOnce(t *testing.T) {
	t.Parallel()
	g := werewolf(t, rigtest.Newest, "Ann=elder_wolf", "Ben=witch", "Cat=hunter")
	g.Walk("Ben", "a1", 3)
	g.Type("Ben", g.Aim("venom", "Ann"))
	rigtest.Equal(t, "poison", g.Player("Ann").Effects["poison"].Level, 1)
	g.Server.Console("time set 13000")
	g.Wait(2 * time.Second)
	g.Want.Announced("Night falls on the village.", "ambient.cave")
	g.Want.Form("Ann", rigtest.Form{Strength: 30})
	g.Want.Form("Ben", rigtest.Form{})

	g.Type("Ann", g.Aim("infect", "Ben"))
	g.Wait(time.Second)
	g.Want.Form("Ben", rigtest.Form{Strength: 30})
	rigtest.Equal(t, "night vision", g.Player("Ben").Effects["night_vision"].Level, 1)
	g.Want.NeverHeard("Cat", "Wolves", "Lycanthropy", "poisoned")

	g.Type("Ben", g.Aim("elixir", "Cat"))
	g.Wait(time.Second)
	g.Kill("Ann", "Cat")
	g.Want.Mode("Cat", "survival")
	g.Want.Kit("Cat")
	g.Kill("Ann", "Cat")
	g.Want.Announced("Victory: Wolves")
}
