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
)

const (
	openPanel = "/trigger chess.admin"
	notAdmin  = "Only operators and admins can open that."
)

// inBothStyles runs a test where menus are clickable chat, and where they are dialogs.
func inBothStyles(t *testing.T, test func(*testing.T, practice.Options)) {
	for _, version := range []string{"1.21.1", "26.3"} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			test(t, practice.Options{Version: version})
		})
	}
}

// withDefaultConfig swaps in the annotated file that init writes.
func (t table) withDefaultConfig() {
	t.T.Helper()
	t.write(configFile, string(chessuhc.DefaultConfig))
	t.edit(configFile, "admins: []", "admins: [ann] # the host")
	t.edit(configFile, "pregenerate: true ", "pregenerate: false")
	t.Reload()
}

func (t table) saved() *config.Config {
	t.T.Helper()
	cfg, err := config.Load(t.ConfigPath)
	t.Must(err)
	return cfg
}

func (t table) comments() string {
	return strings.Join(regexp.MustCompile(`#.*`).FindAllString(t.read(configFile), -1), "\n")
}

func TestPanelFromCompositionToStop(t *testing.T) {
	t.Parallel()
	inBothStyles(t, func(t *testing.T, server practice.Options) {
		tb := open(t, server, "")
		tb.withDefaultConfig()
		comments := tb.comments()
		tb.Join("Ann", "Ben", "Cat", "Dan", "Eve")
		tb.Type("Ann", openPanel)
		want(t, "a dialog", tb.Server.Menu("Ann").Dialog, server.Version == "26.3")
		tb.Click("Ann", "Start", "Roles", "Pawn (White)", "2")
		tb.wantTold("Ann", "Roles: 2. Players: 5.")
		want(t, "White Pawns in the file", tb.saved().Rules.Composition["white_pawn"], 2)
		tb.Click("Ann", "Back", "Deal")
		tb.wantTold("Ann", "The totals differ.")

		tb.Type("Ann", openPanel)
		tb.Click("Ann", "Spectators", "Eve", "Back", "Suggest", "Confirm")
		tb.wantTold("Ann", "Roles: 4. Players: 4.")
		tb.Click("Ann", "Back", "Deal")
		tb.wantAnnounced("The game begins, with 4 players.")
		tb.wantMode("Eve", "spectator")
		want(t, "the file's comments", tb.comments(), comments)

		tb.Type("Ann", "/trigger chess")
		tb.Click("Ann", "Admin panel", "Timer", "Next episode")
		tb.wantAnnounced("The referee sets the clock to 20:00.")
		tb.Click("Ann", "Stop", "Cancel", "Stop")
		tb.wantHeard("Ben", "The referee stops the game.", 0)
		tb.Click("Ann", "Confirm")
		tb.wantAnnounced("The referee stops the game.")
		tb.wantMode("Eve", "survival")
	})
}

func TestPanelReferees(t *testing.T) {
	t.Parallel()
	inBothStyles(t, func(t *testing.T, server practice.Options) {
		tb := open(t, server, admin)
		tb.play(cast...)
		tb.Join("Eve")
		for _, act := range []struct{ clicks, announced string }{
			{"Pause", "Game paused"},
			{"Resume", "Game resumed"},
			{"Eliminate Cat Confirm", "The referee eliminates Cat."},
			{"Revive Cat Confirm", "The referee revives Cat."},
			{"Refund Ben Confirm", "The referee gives Ben their powers back."},
			{"Substitute Dan Eve Confirm", "Eve takes the seat of Dan."},
			{"Rematch Confirm", "The referee calls a rematch."},
		} {
			tb.Type("Ann", openPanel)
			tb.Click("Ann", strings.Fields(act.clicks)...)
			tb.wantAnnounced(act.announced)
		}
	})
}

func TestPanelIsForLevelTwoAndAdmins(t *testing.T) {
	t.Parallel()
	tb := open(t, newest, admin)
	op := func(name, account string, level int) string {
		return fmt.Sprintf(`{"uuid":%q,"name":%q,"level":%d}`, practice.UUID(account), name, level)
	}
	tb.Join("Ann", "One", "Two", "Namesake", "Nobody")
	tb.write("ops.json", "["+op("One", "One", 1)+","+op("Two", "Two", 2)+","+op("Namesake", "another account", 4)+"]")
	for name, allowed := range map[string]bool{"Ann": true, "Two": true, "One": false, "Namesake": false, "Nobody": false} {
		for trigger, label := range map[string]string{"chess": "Admin panel", "chess.admin": "Start", "chess.structures": "Tower"} {
			tb.Type(name, "/trigger "+trigger)
			want(t, name+" is offered "+label, tb.offers(name, label), allowed)
		}
		want(t, name+" is refused", tb.Heard(name, notAdmin) == 2, !allowed)
	}

	tb.Type("Two", openPanel)
	tb.write("ops.json", "[]")
	tb.Click("Two", "Start")
	tb.wantTold("Two", notAdmin)
	tb.wantHeard("Ann", "The lobby is open", 0)
}

func TestForgedAndStolenClicksDoNothing(t *testing.T) {
	t.Parallel()
	tb := game(t, admin, cast...)
	tb.Type("Ann", openPanel)
	tb.Click("Ann", "Stop")
	buttons := tb.Server.Menu("Ann").Buttons
	confirm := buttons[slices.IndexFunc(buttons, func(b practice.Button) bool { return b.Label == "Confirm" })].Command

	for _, line := range []string{
		confirm,
		strings.Replace(confirm, "chess", "chess.admin", 1),
		"/trigger chess.admin set 2",
		"[Ann: Triggered [chess]] " + confirm,
	} {
		tb.Type("Ben", line)
	}
	tb.wantHeard("Ben", "That button has expired.", 1)
	tb.wantHeard("Ben", notAdmin, 2)
	tb.wantHeard("Cat", "The referee stops the game.", 0)

	tb.Type("Ann", confirm)
	tb.wantAnnounced("The referee stops the game.")
}

func TestLootEditorFillsTheNextDealsChests(t *testing.T) {
	t.Parallel()
	inBothStyles(t, func(t *testing.T, server practice.Options) {
		tb := open(t, server, "")
		tb.withDefaultConfig()
		tb.edit(configFile, "structures: {}", "structures:\n  rook_tower: # ours\n    loot: [{item: stick}]")
		tb.Reload()
		comments := tb.comments()
		tb.Join("Ann")
		tb.Type("Ann", "/trigger chess.structures")
		tb.Click("Ann", "Tower", "Add the item in hand")
		tb.wantTold("Ann", "Hold the item in your main hand")

		tb.Must(tb.Server.Give("Ann", "minecraft:blaze_rod", 7))
		tb.Must(tb.Server.Hold("Ann", "minecraft:blaze_rod"))
		tb.Type("Ann", "/trigger chess.structures")
		tb.Click("Ann", "Tower", "Add the item in hand", "Min", "7", "Weight", "25", "Back")
		tb.Click("Ann", "stick", "Delete", "Confirm", "Count", "2", "Max draws", "1")
		want(t, "the file's comments", tb.comments(), comments)
		wantIn(t, "the file", tb.read(configFile), "blaze_rod", "weight: 25", "count: 2")

		tb.play(cast...)
		tb.Wait(time.Second)
		rods := regexp.MustCompile(`(?m)^.*block (-?\d+) (-?\d+) (-?\d+) .*blaze_rod.*$`).FindAllStringSubmatch(tb.read("practice/commands.txt"), -1)
		want(t, "chests with rods are two or more", len(rods) >= 2, true)
		for _, m := range rods {
			var x, y, z int
			fmt.Sscan(strings.Join(m[1:], " "), &x, &y, &z)
			chest := tb.Server.Container(x, y, z)
			if len(chest) != 1 || chest[0].ID != "minecraft:blaze_rod" || chest[0].Count != 7 {
				t.Errorf("the chest at %d %d %d holds %v, want 7 blaze rods", x, y, z, chest)
			}
		}
	})
}
