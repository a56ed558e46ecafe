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
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/history"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/rig/rigtest"
	"chessuhc/internal/ui/replay"
	"chessuhc/internal/ui/web"
)

// awkward holds what means something to JSON, SNBT, a macro, a selector, a template and HTML.
const awkward = `"'\"\$(x)}] @a {{.X}} <i>`

func yamlText(text string) string {
	return "'" + strings.NewReplacer("'", "''", "$", "$$").Replace(text) + "'"
}

// addStructure gives the host a structure of their own, under an awkward file name that every system allows.
func addStructure(g *rigtest.Table, name string) {
	g.T.Helper()
	var data []byte
	g.Must(filepath.WalkDir(filepath.Join(g.Dir, "world", "datapacks"), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "rook_tower.nbt" {
			data, err = os.ReadFile(path)
		}
		return err
	}))
	g.Files.Write(filepath.Join("structures", name+".nbt"), string(data))
}

// pages returns the dashboard's pages, by path.
func pages(g *rigtest.Table, paths ...string) map[string]string {
	g.T.Helper()
	dashboard, err := web.Start(g.Daemon, web.Options{Listen: "127.0.0.1:0", Dir: g.Files.Path("")})
	g.Must(err)
	defer dashboard.Close()
	var endpoint api.Endpoint
	data, err := os.ReadFile(filepath.Join(g.Files.Path(""), api.EndpointFile))
	g.Must(errors.Join(err, json.Unmarshal(data, &endpoint)))
	pages := map[string]string{}
	for _, path := range paths {
		request, err := http.NewRequestWithContext(g.T.Context(), http.MethodGet, "http://"+endpoint.Address+path, nil)
		g.Must(err)
		request.Header.Set("Authorization", "Bearer "+endpoint.Token)
		request.Close = true
		response, err := http.DefaultClient.Do(request)
		g.Must(err)
		body, err := io.ReadAll(response.Body)
		g.Must(errors.Join(err, response.Body.Close()))
		pages[path] = string(body)
	}
	return pages
}

func TestTextStaysTextFromFileToScreen(t *testing.T) {
	t.Parallel()
	// Text is JSON in a string on the first and NBT on the second, whose menus are dialogs.
	for _, version := range []string{"1.21.1", "26.3"} {
		rigtest.Run(t, version, func(t *testing.T) {
			const role, power, building, guest = "Role" + awkward, "Power" + awkward, "Fort '$(x)}] @a {{X}} &lt;", `"\$(x)<i>'@a`
			g := openWith(t, options(t, version))
			g.Files.Write("cards/awkward.yaml", "unit_cards: [{id: bishop, name: "+yamlText(role)+"}]\norder_cards: [{id: swap, name: "+yamlText(power)+"}]\n")
			addStructure(g, building)
			g.Reload()
			structures := g.Daemon.View("").Structures
			own := structures[len(structures)-1]
			own.Enabled, own.Count, own.Announce = true, 1, true
			g.Do(api.Command{Name: "structure", Structure: &own})
			g.Must(g.Server.Join(guest))
			listed := []string{role, guest}
			if g.Options.Server.Paper {
				listed = listed[:1] // the pack reads names there, and gives "?" for one that it cannot quote
				g.MayReject("chessuhc:tmp name set")
			}
			begin(g)

			g.Want.HeardTimes(guest, "Your name is not safe", 1)
			g.Want.Mode(guest, "spectator")
			g.Want.HeardTimes("Ada", ": "+building, 1)
			g.Want.HUD("Dee", role+" | White")
			g.Must(g.Server.Type("Dee", "/trigger chess"))
			for _, label := range []string{power, "Eve"} {
				g.Skip(time.Second)
				g.Must(g.Server.Click("Dee", label))
			}
			g.Turn()
			g.Want.HeardTimes("Dee", "You use "+power+" on Eve.", 1)
			g.KillUnseen("Ada", "Dee")
			g.Turn()
			g.Want.HeardTimes("Ada", "Dee is captured. Role: "+role+". Camp: White.", 1)

			pages := pages(g, "/game", "/structures")
			g.Host("stop")
			game, err := history.Latest(g.Files.Path(""))
			g.Must(err)
			var film bytes.Buffer
			g.Must(replay.Render(&film, game))
			pages["replay"] = film.String()
			for path, texts := range map[string][]string{"/game": listed, "/structures": {building}, "replay": {role, power}} {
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
	g := open(t)
	for _, id := range []string{"stone" + awkward, "stone 1\nsay hello", "stone[custom_name=hello]", "$(x)"} {
		for _, entry := range []api.LootEntry{{Item: id}, {Item: "bow", Enchantments: map[string]int{id: 1}}} {
			structure := g.Daemon.View("").Structures[0]
			entry.Min, entry.Max, entry.Weight = 1, 1, 1
			structure.Loot = []api.LootEntry{entry}
			if _, err := g.TryDo(api.Command{Name: "structure", Structure: &structure}); !errors.As(err, new(*api.Refusal)) {
				t.Errorf("the loot %+v: got %v, want a refusal", entry, err)
			}
		}
		quoted, _ := json.Marshal(id)
		for _, text := range []string{"kit: [{item: ID}]", "structures: {rook_tower: {loot: [{item: ID}]}}", "game: {enchantment_caps: {ID: 1}}", "world: {light_biome: ID}"} {
			g.Files.Write("config.yaml", strings.ReplaceAll(text, "ID", "power"))
			_, plainErr := config.Load(g.ConfigPath)
			g.Files.Write("config.yaml", strings.ReplaceAll(text, "ID", string(quoted)))
			if _, err := config.Load(g.ConfigPath); err == nil || plainErr != nil {
				t.Errorf("%s: got %v with %q, and %v with a plain id", text, err, id, plainErr)
			}
		}
		g.Files.Write("config.yaml", settings)
	}
}
