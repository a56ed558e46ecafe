package evening

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"chessuhc"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

const (
	openPanel = "/trigger chess.admin"
	notAdmin  = "Only operators and admins can open that."
)

// withDefaultConfig swaps in the annotated file that init writes.
func withDefaultConfig(g *rigtest.Table) {
	g.T.Helper()
	g.Files.Write(configFile, string(chessuhc.DefaultConfig))
	g.Files.Edit(configFile, "admins: []", "admins: [ann] # the host")
	g.Files.Edit(configFile, "pregenerate: true ", "pregenerate: false")
	g.Reload()
}

func saved(g *rigtest.Table) *config.Config {
	g.T.Helper()
	cfg, err := config.Load(g.ConfigPath)
	g.Must(err)
	return cfg
}

func commentsOf(g *rigtest.Table) string {
	return strings.Join(regexp.MustCompile(`#.*`).FindAllString(g.Files.Read(configFile), -1), "\n")
}

func TestPanelFromCompositionToStop(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, "")
		withDefaultConfig(g)
		comments := commentsOf(g)
		g.Join("Ann", "Ben", "Cat", "Dan", "Eve")
		g.Type("Ann", openPanel)
		rigtest.Equal(t, "a dialog", g.Server.Menu("Ann").Dialog, version != rigtest.Oldest)
		g.Click("Ann", "Start", "Roles", "Pawn (White)", "2")
		g.Want.Heard("Ann", "Roles: 2. Players: 5.")
		rigtest.Equal(t, "White Pawns in the file", saved(g).Rules.Composition["white_pawn"], 2)
		g.Click("Ann", "Back", "Deal")
		g.Want.Heard("Ann", "The totals differ.")

		g.Type("Ann", openPanel)
		g.Click("Ann", "Spectators", "Eve", "Back", "Suggest", "Confirm")
		g.Want.Heard("Ann", "Roles: 4. Players: 4.")
		g.Click("Ann", "Back", "Deal")
		g.Want.Announced("The game begins, with 4 players.")
		g.Want.Mode("Eve", "spectator")
		rigtest.Equal(t, "the file's comments", commentsOf(g), comments)

		g.Type("Ann", "/trigger chess")
		g.Click("Ann", "Admin panel", "Timer", "Next episode", "Confirm")
		g.Want.Announced("The referee sets the clock to 20:00.")
		g.Click("Ann", "Stop", "Cancel", "Stop")
		g.Want.NeverHeard("Ben", "The referee stops the game.")
		g.Click("Ann", "Confirm")
		g.Want.Announced("The referee stops the game.")
		g.Want.Mode("Eve", "survival")
	})
}

func TestPanelReferees(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, admin)
		g.Begin(cast...)
		g.Join("Eve")
		for _, act := range []struct{ clicks, announced string }{
			{"Pause", "Game paused"},
			{"Resume", "Game resumed"},
			{"Eliminate Cat Confirm", "The referee eliminates Cat."},
			{"Revive Cat Confirm", "The referee revives Cat."},
			{"Refund Ben Confirm", "The referee gives Ben their powers back."},
			{"Substitute Dan Eve Confirm", "Eve takes the seat of Dan."},
			{"Rematch Confirm", "The referee calls a rematch."},
		} {
			g.Type("Ann", openPanel)
			g.Click("Ann", strings.Fields(act.clicks)...)
			g.Want.Announced(act.announced)
		}
	})
}

func TestPanelIsForLevelTwoAndAdmins(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, admin)
	op := func(name, account string, level int) string {
		return fmt.Sprintf(`{"uuid":%q,"name":%q,"level":%d}`, practice.UUID(account), name, level)
	}
	g.Join("Ann", "One", "Two", "Namesake", "Nobody")
	g.Files.Write("../ops.json", "["+op("One", "One", 1)+","+op("Two", "Two", 2)+","+op("Namesake", "another account", 4)+"]")
	for name, allowed := range map[string]bool{"Ann": true, "Two": true, "One": false, "Namesake": false, "Nobody": false} {
		for trigger, label := range map[string]string{"chess": "Admin panel", "chess.admin": "Start", "chess.structures": "Tower"} {
			g.Type(name, "/trigger "+trigger)
			_, offered := g.See.Button(name, label)
			rigtest.Equal(t, name+" is offered "+label, offered, allowed)
		}
		rigtest.Equal(t, name+" is refused", g.See.Heard(name, notAdmin) == 2, !allowed)
	}

	g.Type("Two", openPanel)
	g.Files.Write("../ops.json", "[]")
	g.Click("Two", "Start")
	g.Want.Heard("Two", notAdmin)
	g.Want.NeverHeard("Ann", "The lobby is open")
}

func TestForgedAndStolenClicksDoNothing(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, admin).Begin(cast...)
	g.Type("Ann", openPanel)
	g.Click("Ann", "Stop")
	buttons := g.Server.Menu("Ann").Buttons
	confirm := buttons[slices.IndexFunc(buttons, func(b practice.Button) bool { return b.Label == "Confirm" })].Command

	for _, line := range []string{
		confirm,
		strings.Replace(confirm, "chess", "chess.admin", 1),
		"/trigger chess.admin set 2",
		"[Ann: Triggered [chess]] " + confirm,
	} {
		g.Type("Ben", line)
	}
	g.Want.HeardTimes("Ben", "That button has expired.", 1)
	g.Want.HeardTimes("Ben", notAdmin, 2)
	g.Want.NeverHeard("Cat", "The referee stops the game.")

	g.Type("Ann", confirm)
	g.Want.Announced("The referee stops the game.")
}

func TestLootEditorFillsTheNextDealsChests(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, "")
		withDefaultConfig(g)
		g.Files.Edit(configFile, "structures: {}", "structures:\n  rook_tower: # ours\n    loot: [{item: stick}]")
		g.Reload()
		comments := commentsOf(g)
		g.Join("Ann")
		g.Type("Ann", "/trigger chess.structures")
		g.Click("Ann", "Tower", "Add the item in hand")
		g.Want.Heard("Ann", "Hold the item in your main hand")

		g.Must(g.Server.Give("Ann", "minecraft:blaze_rod", 7))
		g.Must(g.Server.Hold("Ann", "minecraft:blaze_rod"))
		g.Type("Ann", "/trigger chess.structures")
		g.Click("Ann", "Tower", "Add the item in hand", "Min", "7", "Weight", "25", "Back")
		g.Click("Ann", "stick", "Delete", "Confirm", "Count", "2", "Max draws", "1")
		rigtest.Equal(t, "the file's comments", commentsOf(g), comments)
		rigtest.Contains(t, "the file", g.Files.Read(configFile), "blaze_rod", "weight: 25", "count: 2")

		g.Begin(cast...)
		g.Wait(time.Second)
		rods := regexp.MustCompile(`(?m)^.*block (-?\d+) (-?\d+) (-?\d+) .*blaze_rod.*$`).FindAllStringSubmatch(g.Files.Read("../practice/commands.txt"), -1)
		rigtest.Equal(t, "chests with rods are two or more", len(rods) >= 2, true)
		for _, m := range rods {
			var x, y, z int
			fmt.Sscan(strings.Join(m[1:], " "), &x, &y, &z)
			chest := g.Server.Container(x, y, z)
			if len(chest) != 1 || chest[0].ID != "minecraft:blaze_rod" || chest[0].Count != 7 {
				t.Errorf("the chest at %d %d %d holds %v, want 7 blaze rods", x, y, z, chest)
			}
		}
	})
}
