package faults

import (
	"bytes"
	"encoding/json"
	"errors"
	"html"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chessuhc/internal/api"
	"chessuhc/internal/history"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/ui/replay"
	"chessuhc/internal/ui/web"
)

// awkward holds what means something to JSON, SNBT, a macro, a selector, a template and HTML.
const awkward = `"'\"\$(x)}] @a {{.X}} <i>`

func yamlText(text string) string {
	return "'" + strings.NewReplacer("'", "''", "$", "$$").Replace(text) + "'"
}

// addStructure gives the host a structure of their own, under an awkward file name that every system allows.
func (tb *table) addStructure(name string) {
	tb.t.Helper()
	var data []byte
	tb.must(filepath.WalkDir(filepath.Join(tb.Dir, "world", "datapacks"), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "rook_tower.nbt" {
			data, err = os.ReadFile(path)
		}
		return err
	}))
	tb.write(filepath.Join("structures", name+".nbt"), string(data))
}

// pages returns the dashboard's pages, by path.
func (tb *table) pages(paths ...string) map[string]string {
	tb.t.Helper()
	dashboard, err := web.Start(tb.Daemon, web.Options{Listen: "127.0.0.1:0", Dir: tb.home()})
	tb.must(err)
	defer dashboard.Close()
	var endpoint api.Endpoint
	data, err := os.ReadFile(filepath.Join(tb.home(), api.EndpointFile))
	tb.must(errors.Join(err, json.Unmarshal(data, &endpoint)))
	pages := map[string]string{}
	for _, path := range paths {
		request, err := http.NewRequestWithContext(tb.t.Context(), http.MethodGet, "http://"+endpoint.Address+path, nil)
		tb.must(err)
		request.Header.Set("Authorization", "Bearer "+endpoint.Token)
		request.Close = true
		response, err := http.DefaultClient.Do(request)
		tb.must(err)
		body, err := io.ReadAll(response.Body)
		tb.must(errors.Join(err, response.Body.Close()))
		pages[path] = string(body)
	}
	return pages
}

func TestTextStaysTextFromFileToScreen(t *testing.T) {
	t.Parallel()
	// Text is JSON in a string on the first and NBT on the second, whose menus are dialogs.
	for _, version := range []string{"1.21.1", "26.3"} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			const role, power, building, guest = "Role" + awkward, "Power" + awkward, "Fort '$(x)}] @a {{X}} &lt;", `"\$(x)<i>'@a`
			tb := newTable(t, rig.Options{Server: practice.Options{Version: version}})
			tb.write("cards/awkward.yaml", "unit_cards: [{id: bishop, name: "+yamlText(role)+"}]\norder_cards: [{id: swap, name: "+yamlText(power)+"}]\n")
			tb.addStructure(building)
			tb.Reload()
			structures := tb.Daemon.View("").Structures
			own := structures[len(structures)-1]
			own.Enabled, own.Count, own.Announce = true, 1, true
			tb.do(api.Command{Name: "structure", Structure: &own})
			tb.must(tb.Server.Join(guest))
			tb.begin()

			tb.wantHeard(guest, "Your name is not safe", 1)
			tb.wantMode(guest, "spectator")
			tb.wantHeard("Ada", building+": ", 1)
			tb.wantHUD("Dee", role+" | White")
			tb.must(tb.Server.Type("Dee", "/trigger chess"))
			for _, label := range []string{power, "Eve"} {
				tb.pass(1)
				tb.must(tb.Server.Click("Dee", label))
			}
			tb.settle()
			tb.wantHeard("Dee", "You use "+power+" on Eve.", 1)
			tb.slay("Ada", "Dee")
			tb.settle()
			tb.wantHeard("Ada", "Dee is captured. Role: "+role+". Camp: White.", 1)

			pages := tb.pages("/game", "/structures")
			tb.do(api.Command{Name: "stop"})
			game, err := history.Latest(tb.home())
			tb.must(err)
			var film bytes.Buffer
			tb.must(replay.Render(&film, game))
			pages["replay"] = film.String()
			for path, texts := range map[string][]string{"/game": {role, guest}, "/structures": {building}, "replay": {role, power}} {
				for _, text := range texts {
					if page := pages[path]; strings.Contains(page, text) || !strings.Contains(html.UnescapeString(page), text) {
						t.Errorf("%s does not show %s as text", path, text)
					}
				}
			}
		})
	}
}

func TestAnAwkwardIDIsRefused(t *testing.T) {
	t.Parallel()
	tb := newTable(t, rig.Options{})
	for _, id := range []string{"stone" + awkward, "stone 1\nsay hello", "stone[custom_name=hello]", "$(x)"} {
		for _, entry := range []api.LootEntry{{Item: id}, {Item: "bow", Enchantments: map[string]int{id: 1}}} {
			structure := tb.Daemon.View("").Structures[0]
			entry.Min, entry.Max, entry.Weight = 1, 1, 1
			structure.Loot = []api.LootEntry{entry}
			if err := tb.ask(api.Command{Name: "structure", Structure: &structure}); !errors.As(err, new(*api.Refusal)) {
				t.Errorf("the loot %+v: got %v, want a refusal", entry, err)
			}
		}
		quoted, _ := json.Marshal(id)
		for _, text := range []string{"kit: [{item: ID}]", "structures: {rook_tower: {loot: [{item: ID}]}}", "game: {enchantment_caps: {ID: 1}}", "world: {light_biome: ID}"} {
			tb.write("config.yaml", strings.ReplaceAll(text, "ID", "power"))
			_, plainErr := config.Load(tb.ConfigPath)
			tb.write("config.yaml", strings.ReplaceAll(text, "ID", string(quoted)))
			if _, err := config.Load(tb.ConfigPath); err == nil || plainErr != nil {
				t.Errorf("%s: got %v with %q, and %v with a plain id", text, err, id, plainErr)
			}
		}
		tb.write("config.yaml", settings)
	}
}
