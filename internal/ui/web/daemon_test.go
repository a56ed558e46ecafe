package web

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

// realSite is a Server on a real daemon, beside a practice server with four players.
func realSite(t *testing.T) (*site, *rigtest.Table) {
	t.Helper()
	table := rigtest.New(t, rig.Options{Server: practice.Options{Terrain: practice.Flat}})
	table.Join("Mara", "Teo", "Yann", "Zoe")
	return serve(t, table), table
}

func serve(t *testing.T, table *rigtest.Table) *site {
	t.Helper()
	server, err := Start(table.Daemon, Options{Dir: filepath.Dir(table.ConfigPath)})
	must(t, err)
	t.Cleanup(func() { must(t, server.Close()) })
	return &site{Server: server, t: t}
}

// realGame is realSite with the landing immunity over.
func realGame(t *testing.T) (*site, *rigtest.Table) {
	t.Helper()
	s, table := realSite(t)
	table.Deal("Mara=white_queen", "Teo=black_pawn", "Yann=black_rook", "Zoe=white_pawn")
	table.Wait(31 * time.Second)
	return s, table
}

// restart stops the daemon and its dashboard, and starts both again.
func (s *site) restart(table *rigtest.Table) {
	s.t.Helper()
	must(s.t, errors.Join(s.Close(), table.StopDaemon(), table.StartDaemon()))
	table.Turn()
	*s = *serve(s.t, table)
}

// configure adds to the config, saves it, and plays until that is in force.
func configure(table *rigtest.Table, text string) {
	table.Must(os.WriteFile(table.ConfigPath, []byte(rigtest.Bare+text), 0o600))
	table.Reload()
	table.Wait(director.Grace + time.Second)
}

func TestHostAnEveningFromTheBrowser(t *testing.T) {
	b := newTab(t)
	s, table := realSite(t)
	b.visit(s.URL())
	b.awaitText("#verdict", "Add 4 more roles.")
	b.click("#suggest button")
	b.awaitText("#total", "4")
	table.Must(os.WriteFile(table.ConfigPath, []byte(rigtest.Bare), 0o600))
	table.Reload()
	b.awaitText("#total", "0")

	b.click(`#role-white_pawn [data-step="1"]`)
	b.click(`#role-white_pawn [data-step="1"]`)
	b.fill("#role-black_king [name=count]", "1"+kb.Enter)
	b.awaitText("#verdict", "Add 1 more role.")
	b.click("#start button")
	b.awaitText("#pulse", "Lobby open")
	b.click("#rolegive button")
	b.awaitText("#toast.bad p", "The totals differ. Roles: 3. Players: 4. Change a count, press “Suggest”, or let someone watch.")

	b.click("#present-Zoe button:last-child")
	b.awaitText("#verdict", "One role for every player.")
	b.fill("#assign [name=player]", "Mara")
	b.fill("#assign [name=role]", "King")
	b.press("#assign button")
	b.await(`$("#assign select").value`, "")
	b.press("#rolegive button")
	b.await(`location.pathname + " " + document.querySelectorAll(".seats li").length`, "/game 3")
	saved, err := config.Load(table.ConfigPath)
	must(t, err)
	if diff := cmp.Diff(map[string]int{"white_pawn": 2, "black_king": 1}, saved.Rules.Composition); diff != "" {
		t.Errorf("config.yaml: %s", diff)
	}
}

func TestEditALootTableFromTheBrowser(t *testing.T) {
	b := newTab(t)
	s, table := realSite(t)
	const form = "#structure-rook_tower "
	tower := func(c *config.Config) api.Structure {
		return c.Structures[slices.IndexFunc(c.Structures, func(s config.Structure) bool { return s.ID == "rook_tower" })].Structure
	}
	before, err := config.Load(table.ConfigPath)
	must(t, err)

	b.visit(s.URL())
	b.visit(s.address("/structures"))
	b.await(`$("`+form+`").open = true`, "true")
	b.click(form + "[name=enabled]")
	b.click(form + "[data-remove-row]")
	b.fill(form+"[name=weight]", "77")
	b.click(form + "[data-add-row]")
	b.fill(form+"li:last-child [name=item]", "trident\tloyalty 3"+kb.Enter)
	b.await(`[$("#toast").hidden, $("#toast").className, $("[data-edited]")]`, "false,,")

	want := tower(before)
	want.Enabled = true
	want.Loot = append(slices.Clone(want.Loot[1:]), api.LootEntry{Item: "minecraft:trident", Min: 1, Max: 1, Weight: 10, Enchantments: map[string]int{"minecraft:loyalty": 3}})
	want.Loot[0].Weight = 77
	after, err := config.Load(table.ConfigPath)
	must(t, err)
	if diff := cmp.Diff(want, tower(after)); diff != "" {
		t.Errorf("config.yaml: %s", diff)
	}
}

// everythingPublic returns the answer to every GET, in both languages, and the public overlay, less the latency and the keys.
func (s *site) everythingPublic() map[string]string {
	latency := regexp.MustCompile(`"latency_ms":[\d.]+|(&lt; )?\d+ ms|(public|secret)-\w{32}`)
	all := map[string]string{"overlay": nextEvent(s.t, bufio.NewReader(s.open("POST "+s.keys.Addresses().Public, "").Body), "scene")}
	for _, path := range privateGets("") {
		for _, language := range []string{"en", "fr"} {
			resp := s.open("GET "+path+"?language="+language, "", "Cookie", languageCookie+"="+language)
			var text string
			switch stream := bufio.NewReader(resp.Body); {
			case strings.HasPrefix(path, "/live/"):
				text = nextEvent(s.t, stream, "masthead") + nextEvent(s.t, stream, "main") + nextEvent(s.t, stream, "extras")
			case path == "/api/v1/events":
				text = nextEvent(s.t, stream, "view")
			default:
				body, err := io.ReadAll(stream)
				must(s.t, err)
				text = string(body)
			}
			must(s.t, resp.Body.Close())
			all[path+" "+language] = resp.Status + latency.ReplaceAllString(text, "")
		}
	}
	return all
}

// Two games that differ in every living player's role, camp and position, and
// in the powers used, must look the same byte for byte.
func TestDefaultViewDoesNotDependOnAnySecret(t *testing.T) {
	play := func(x float64, powers bool, seats ...string) (*site, *rigtest.Table) {
		s, table := realSite(t)
		table.Deal(append(seats, "Zoe=white_pawn")...)
		table.Wait(31 * time.Second)
		for i, name := range []string{"Mara", "Teo", "Yann"} {
			table.Must(table.Server.Move(name, x+40*float64(i), table.Player(name).Y, x))
		}
		if powers {
			table.Type("Mara", "/trigger chess.protect")
		} else {
			table.Wait(time.Second)
		}
		table.Do(api.Command{Name: "eliminate", Player: "Zoe"})
		table.Wait(2 * time.Second)
		return s, table
	}
	first, table := play(-300, true, "Mara=white_rook", "Teo=black_queen", "Yann=game_master")
	second, _ := play(150, false, "Mara=black_queen", "Teo=game_master", "Yann=white_rook")

	public := first.everythingPublic()
	contains(t, public["/game en"], "Mara", "Pawn · White")
	if diff := cmp.Diff(public, second.everythingPublic()); diff != "" {
		t.Errorf("a secret shows:\n%s", diff)
	}
	contains(t, first.expect(200, "POST /api/v1/spoil", ""), `"role":"rook","facade":"","camp":"white","square":"b2"`, `"resistance":100`)
	contains(t, second.expect(200, "POST /api/v1/spoil", ""), `"role":"queen","facade":"","camp":"black","square":"f6"`)

	// A reveal does depend on secrets. It must name nobody, and spoiling must leave nothing behind.
	table.Do(api.Command{Name: "timer", Seconds: 299})
	table.Wait(2 * time.Second)
	var view api.View
	must(t, json.Unmarshal([]byte(first.expect(200, "GET /api/v1/view", "")), &view))
	if len(view.Reveals) != 1 || slices.ContainsFunc(view.Players, func(p api.Player) bool { return p.Secrets != nil }) {
		t.Errorf("reveals %v, players %v", view.Reveals, view.Players)
	}
	view.Players = nil
	rest, err := json.Marshal(view)
	must(t, err)
	if named := regexp.MustCompile(`.{0,60}(Mara|Teo|Yann).{0,60}`).FindAllString(string(rest), -1); named != nil {
		t.Errorf("a living player is named outside the list of players: %q", named)
	}
}
