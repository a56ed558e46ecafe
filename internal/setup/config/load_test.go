package config

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"chessuhc"
	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/world"
)

const spyCard = "unit_cards:\n  - {id: spy, name: Spy, nation: players}\n"

// folder writes files, given as name and content in turn, and returns the path of chessuhc/config.yaml among them.
func folder(t *testing.T, config string, files ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "chessuhc", "config.yaml")
	write(t, path, config)
	for i := 0; i < len(files); i += 2 {
		write(t, beside(path, files[i]), files[i+1])
	}
	return path
}

func beside(path, name string) string { return filepath.Join(filepath.Dir(path), name) }

func write(t *testing.T, path, content string) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o750))
	check(t, os.WriteFile(path, []byte(content), 0o600))
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func load(t *testing.T, path string) *Config {
	t.Helper()
	c, err := Load(path)
	check(t, err)
	return c
}

func parse(t *testing.T, text string) *Config {
	t.Helper()
	c, err := Parse("config.yaml", []byte(text), nil)
	check(t, err)
	return c
}

func asJSON(t *testing.T, c *Config) string {
	t.Helper()
	data, err := c.JSON()
	check(t, err)
	return string(data)
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}

func TestDefaultsAreTheRules(t *testing.T) {
	const second, minute = director.Second, 60 * director.Second
	want := &director.Rules{
		Composition: map[string]int{}, PowerItem: true, ShowEffects: true, KitLevels: 10000, Square: 100,
		Episode: 20 * minute, RevealEvery: 5 * minute, ScoutingFrom: 40 * minute, LandingImmunity: 30 * second,
		FallGrace: 5 * second, DuelLimit: 10 * minute, DuelAbsence: 30 * second,
		Absence: 5 * minute, CombatAbsence: minute, CombatWindow: 15 * second, ShrinkOver: 20 * minute, ShrinkTo: 100,
	}
	c := parse(t, "")
	if diff := cmp.Diff(want, c.Rules, cmpopts.IgnoreFields(director.Rules{}, "Cards", "Kit")); diff != "" {
		t.Error(diff)
	}
	sword := cards.Item{ID: "minecraft:diamond_sword", Count: 1, Enchantments: map[string]int{"minecraft:sharpness": 3}}
	if len(c.Rules.Kit) != 14 || !cmp.Equal(c.Rules.Kit[0], sword) {
		t.Errorf("kit: %v", c.Rules.Kit)
	}
	if diff := cmp.Diff(asJSON(t, c), asJSON(t, parse(t, string(chessuhc.DefaultConfig)))); diff != "" {
		t.Error(diff)
	}
}

func TestEveryKeyReachesItsField(t *testing.T) {
	c := parse(t, `
language: fr
game: {episode: 1s, reveal_every: 2s, scouting_from: 3s, landing_immunity: 4s, pvp_delay: 5s, fall_grace: 6s,
  public_composition: yes, power_item: no, modern_combat: yes, always_day: yes, enchantment_caps: {Fire Aspect: 0}}
duel: {limit: 7s, absence: 8s}
absence: {limit: 9s, in_combat: 10s, combat_window: 11s}
border: {shrink_from: 12s, shrink_over: 13s, shrink_to: 14}
board: {square: 15}
kit: []
kit_levels: 16
world: {pregenerate: no, paint: yes, light_biome: desert, dark_biome: "mod:bog"}
server: {minecraft: 1.21.10}
season: {points: {game: 17, win: 18, capture: 19, survival: 20}, from: 2026-09-01, to: 2027/6/30, exclude: "a-1, b-2", count_stopped: yes}
`)
	want := &Config{
		Path: "config.yaml", Language: "fr", RCON: RCON{Address: "127.0.0.1:25575"}, Web: Web{"127.0.0.1:26464"}, Overlay: Overlay{5 * time.Minute},
		Game:  Game{ModernCombat: true, AlwaysDay: true, EnchantmentCaps: map[string]int{"minecraft:fire_aspect": 0}},
		World: World{Paint: true, LightBiome: "minecraft:desert", DarkBiome: "mod:bog"},
		Season: api.Season{
			Points: api.Points{Game: 17, Win: 18, Capture: 19, Survival: 20}, From: "2026-09-01", To: "2027-06-30", Exclude: []string{"a-1", "b-2"}, CountStopped: true,
		},

		Warnings: []string{"config.yaml:11: world.paint: the squares are painted as the board is generated, so this needs world.pregenerate: true"},
		Rules: &director.Rules{
			Episode: 20, RevealEvery: 40, ScoutingFrom: 60, LandingImmunity: 80, PvPDelay: 100, FallGrace: 120,
			DuelLimit: 140, DuelAbsence: 160, Absence: 180, CombatAbsence: 200, CombatWindow: 220,
			ShrinkFrom: 240, ShrinkOver: 260, ShrinkTo: 14, Square: 15, KitLevels: 16, PublicComposition: true, ShowEffects: true,
		},
	}
	ignore := cmpopts.IgnoreFields(Config{}, "Rules.Cards", "Structures", "Server", "source", "written", "presets")
	if diff := cmp.Diff(want, c, ignore, cmpopts.EquateEmpty()); diff != "" || c.Server.Minecraft.ID != "1.21.10" {
		t.Error(diff, c.Server)
	}
}

func TestAsPeopleTypeIt(t *testing.T) {
	for typed, clean := range map[string]string{
		"game: {episode: 1h 20min}":                       "game: {episode: 80m}",
		"Game:\r\n  Kick-Captured: Oui\r\n":               "game: {kick_captured: true}",
		"\ufefflanguage: FR":                              "language: fr",
		"composition: {Roi Blanc: 1, Dame de Cœur: '2'}":  "composition: {white_king: 1, queen_of_hearts: 2}",
		"composition: {WHITE_PAWN: 010, joker: 0}":        "composition: {white_pawn: 10}",
		"admins: Steve, .Alex":                            "admins: [Steve, .Alex]",
		"kit: [{item: Golden Apple}]":                     "kit: [{item: 'minecraft:golden_apple', count: 1}]",
		"kit:\n#  - {item: bow}":                          "kit: []",
		"rcon: {address: example.org}":                    "rcon: {address: 'example.org:25575'}",
		"rcon: {address: 25580}":                          "rcon: {address: '127.0.0.1:25580'}",
		"rcon: {address: '::1'}":                          "rcon: {address: '[::1]:25575'}",
		"web: {listen: 0}":                                "web: {listen: '127.0.0.1:0'}",
		"web:\n  listen:\nstructures:\ncomposition:":      "",
		"structures: {Rook Tower: {draws: {min: 20}}}":    "structures: {rook_tower: {draws: {min: 20, max: 20}}}",
		"structures: {rook_tower: {loot: [{item: bow}]}}": "structures: {rook_tower: {loot: [{item: bow, min: 1, max: 1, weight: 1}]}}",
	} {
		if diff := cmp.Diff(asJSON(t, parse(t, clean)), asJSON(t, parse(t, typed))); diff != "" {
			t.Errorf("%q: %s", typed, diff)
		}
	}
}

func TestEachMistakeIsOneProblemWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"game:\n  episode: 20":                                      `config.yaml:2: game.episode: "20" has no unit`,
		"game: {episode: 0}":                                        "use 1s or more",
		"game: {episod: 20m}":                                       `did you mean "episode"`,
		"episode: 20m":                                              "under game",
		"season: {from: 03/04/2026}":                                "write the year, the month and the day",
		"season: {from: 2026-09-01, to: 2026-06-30}":                "before it begins",
		"language: de":                                              "use en or fr",
		"board: {square: 0}":                                        "use 8 to 2000",
		"border: {shrink_from: 1h, shrink_to: 800}":                 "the board is 800 wide",
		"composition:\n  white_kong: 1":                             `config.yaml:2: composition.white_kong: `,
		"composition: {joker: -1}":                                  "use 0 to 500",
		"composition:\n  white_king: 1\n  roi_blanc: 2":             "already set on line 2",
		"admins: ['@a']":                                            "not a player's name",
		"kit: [{item: 'bow 1\\nop me'}]":                            "not a Minecraft id",
		"kit: [{count: 2}]":                                         `"item" is missing`,
		"game: {enchantment_caps: {sharpnes: 3}}":                   `did you mean "sharpness"`,
		"game: {enchantment_caps: {power: 3, Power: 2}}":            "already set",
		"server: {minecraft: 1.20}":                                 "needs 1.21.1 or newer",
		"rcon: {address: 'http://example.org:25575'}":               "not an address",
		"rcon: {address: 'example.org:0'}":                          "no port 0",
		"web: {listen: localhost}":                                  "not an address",
		"structures: {rook_towr: {count: 1}}":                       `did you mean "rook_tower"`,
		"structures: {rook_tower: {count: 17}}":                     "use 0 to 16",
		"structures: {rook_tower: {draws: {min: 5, max: 2}}}":       "the smaller in min",
		"structures: {rook_tower: {draws: {min: 5, max: 99}}}":      "use 0 to 27",
		"structures: {rook_tower: {loot: [{item: bow, min: 0}]}}":   "use 1 to 64",
		"structures: {rook_tower: {loot: {item: a,min: 3,max: 2}}}": "the smaller first",
		"# " + strings.Repeat("x", 1<<20):                           "over 1 MB",
	} {
		_, err := Parse("config.yaml", []byte(text), nil)
		if err == nil || len(Lines(err)) != 1 || !strings.Contains(err.Error(), want) {
			t.Errorf("%.70q: got %v, want one line with %q", text, err, want)
		}
	}
}

func TestProblemsOfAllFilesComeTogether(t *testing.T) {
	_, err := Load(folder(t, "language: de\nboard: {square: x}", "cards/bad.yaml", "unit_card: []"))
	wantError(t, err, "config.yaml:1:", "config.yaml:2:", "cards/bad.yaml:1:")
}

func TestEnvironmentBeatsTheFile(t *testing.T) {
	path := folder(t, "game: {episode: 10m, reveal_every: 1m}\nadmins: [Ana]")
	t.Setenv("CHESSUHC_GAME_EPISODE", "1h20")
	t.Setenv("CHESSUHC_ADMINS", "Bo,Cy")
	t.Setenv("CHESSUHC_COMPOSITION", "{roi_noir: 1}")
	t.Setenv("CHESSUHC_WEB_LISTEN", ":0")
	c := load(t, path)
	got := fmt.Sprint(c.Rules.Episode, c.Rules.RevealEvery, c.IsAdmin("ana"), c.IsAdmin("cy"), c.Rules.Composition, c.Web)
	if want := "96000 1200 false true map[black_king:1] {:0}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := parse(t, "").Rules.Episode; got != 24000 {
		t.Errorf("Parse read the environment: an episode is %d ticks", got)
	}
	t.Setenv("CHESSUHC_GAME_EPISODE", "20")
	_, err := Load(path)
	wantError(t, err, `CHESSUHC_GAME_EPISODE: game.episode: "20" has no unit`)
}

func TestPasswordSources(t *testing.T) {
	const properties = "rcon.port=25580\nrcon.password=properties\n"
	for _, c := range []struct{ config, properties, variable, value, want string }{
		{"rcon: {password: 007}", properties, "CHESSUHC_RCON_PASSWORD", " 'a' #b", " 'a' #b"},
		{"rcon: {password: 007}", properties, "CHESSUHC_RCON_PASSWORD_FILE", "secret.txt", "file"},
		{"rcon: {password: 007, password_file: secret.txt}", properties, "CHESSUHC_RCON_PASSWORD", "", "007"},
		{`rcon: {password_file: .\secret.txt}`, properties, "RCON_PASSWORD", "docker", "file"},
		{"rcon: {password: null}", properties, "RCON_PASSWORD", "docker", "properties"},
		{"", "", "RCON_PASSWORD", "docker", "docker"},
		{"", "", "RCON_PASSWORD_FILE", "secret.txt", "file"},
	} {
		t.Run(c.variable+"_"+c.want, func(t *testing.T) {
			path := folder(t, c.config, "../server.properties", c.properties, "secret.txt", "\ufefffile\r\n")
			t.Chdir(filepath.Dir(path))
			t.Setenv(c.variable, c.value)
			if got := string(load(t, path).RCON.Password); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestThePasswordIsNeverShown(t *testing.T) {
	c := load(t, folder(t, "rcon: {password: hunter2}"))
	encoded, err := json.Marshal(c.RCON)
	check(t, err)
	if shown := fmt.Sprintf("%v %+v %#v %s %s", c, c, c, encoded, asJSON(t, c)); strings.Contains(shown, "hunter2") {
		t.Error("a printed Config shows the password")
	}
	for _, text := range []string{
		"rcon: {password:hunter2}", "rcon: {password: a,hunter2}", "rcon:\n  password: &hunter2", "rcon: hunter2",
		"rcon:\n  password: *hunter2", "rcon:\n  password: [hunter2]", "rcon.password=hunter2", "rcon:\n  password hunter2",
		"rcon: {password: a, password: hunter2}", "rcon:\n  password: !hunter2",
	} {
		if _, err := Parse("config.yaml", []byte(text), nil); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestFindingTheServer(t *testing.T) {
	for _, c := range []struct{ config, properties, dir, log, address string }{
		{"", "../server.properties", "..", "../logs/latest.log", "127.0.0.1:25580"},
		{"", "server.properties", ".", "logs/latest.log", "127.0.0.1:25580"},
		{"", "elsewhere/server.properties", "", "", "127.0.0.1:25575"},
		{`server: {dir: ..\mc, log: None}`, "../mc/server.properties", "../mc", "", "127.0.0.1:25580"},
		{`server: {dir: "", log: a.log}`, "../server.properties", "", "a.log", "127.0.0.1:25575"},
		{"rcon: {address: mc}", "../server.properties", "..", "../logs/latest.log", "mc:25580"},
	} {
		path := folder(t, c.config, c.properties, "rcon.port=25580\n")
		want := []string{c.dir, c.log, c.address}
		for i, name := range want[:2] {
			if name != "" {
				want[i] = beside(path, name)
			}
		}
		got := load(t, path)
		if diff := cmp.Diff(want, []string{got.Server.Dir, got.Server.Log, got.RCON.Address}); diff != "" {
			t.Errorf("%q with %s: %s", c.config, c.properties, diff)
		}
	}
}

func TestFindingTheWorld(t *testing.T) {
	for _, c := range []struct{ config, bukkit, want string }{
		{"", "", "../arena"},
		{"", "settings:\r\n  world-container: worlds\r\n", "../worlds/arena"},
		{"server: {world: ../maps/one}", "settings: {world-container: worlds}", "../maps/one"},
		{"server: {dir: none}", "", ""},
	} {
		path := folder(t, c.config, "../server.properties", "level-name=arena", "../bukkit.yml", c.bukkit, "../maps/one/level.dat", "")
		if c.want != "" {
			c.want = beside(path, c.want)
		}
		if got, err := load(t, path).WorldDir(); err != nil || got != c.want {
			t.Errorf("%q with %q: got %q, %v; want %q", c.config, c.bukkit, got, err, c.want)
		}
	}
	if got := load(t, folder(t, "server: {world: typo}")).Warnings; len(got) != 1 || !strings.Contains(got[0], "server.world: there is no folder") {
		t.Errorf("warnings: %q", got)
	}
}

func TestChangedConnectionSettingsAreReadAgain(t *testing.T) {
	for text, want := range map[string]RCON{
		"":                                  {"127.0.0.1:2000", "new"},
		"rcon: {address: mc}":               {"mc:2000", "new"},
		"rcon: {address: 'mc:25575'}":       {"mc:25575", "new"},
		"rcon: {password_file: secret.txt}": {"127.0.0.1:2000", "filed"},
		"rcon: {password: own}":             {"127.0.0.1:2000", "own"},
	} {
		path := folder(t, text, "../server.properties", "rcon.port=1000\nrcon.password=old", "secret.txt", "old")
		inForce := load(t, path)
		write(t, beside(path, "../server.properties"), "rcon.port=2000\nrcon.password=new")
		write(t, beside(path, "secret.txt"), "filed")
		loaded := load(t, path).RCON
		write(t, path, "language: [")
		if got, err := inForce.ReadRCON(); err != nil || got != want || loaded != want {
			t.Errorf("%q: got %s %s, %v; Load gave %s %s", text, got.Address, string(got.Password), err, loaded.Address, string(loaded.Password))
		}
	}
	path := folder(t, "", "../server.properties", "rcon.password=old")
	inForce := load(t, path)
	write(t, beside(path, "../server.properties"), "")
	_, err := inForce.ReadRCON()
	wantError(t, err, "no RCON password")
}

func TestSkippedNamesAllThatIsRefused(t *testing.T) {
	c := load(t, folder(t, "", "cards/more/spy.yaml", spyCard, "cards/spy.yam", spyCard, "cards/notes.md", "", "structures/broken.nbt", "junk"))
	old, err := mc.Parse("1.21.1")
	check(t, err)
	c.Structures[0].Template = &world.Template{File: "future.nbt", DataVersion: mc.Newest().DataVersion}
	got := c.Skipped(old)
	for i, want := range []string{"cards/more", "cards/spy.yam", "broken.nbt", "future.nbt"} {
		if len(got) != 4 || !strings.Contains(got[i], want) {
			t.Fatalf("got %q, want four lines with %s at %d", got, want, i)
		}
	}
	if got := c.Skipped(mc.Version{}); len(got) != 3 {
		t.Errorf("with no version: %q", got)
	}
}

func TestABadStructureIsOnlyAWarning(t *testing.T) {
	c := load(t, folder(t, "structures: {Ma Cabane.nbt: {enabled: yes}, broken: {count: 2}}",
		"structures/Ma Cabane.nbt", string(world.Builtin()[0].NBT), "structures/broken.nbt", "junk", "cards/spy.yaml.txt", spyCard))
	own := c.Structures[len(world.Builtin()):]
	if len(own) != 1 || own[0].ID != "ma_cabane" || !own[0].Placeable().Settings.Enabled || len(own[0].Loot) == 0 {
		t.Errorf("structures: %+v", own)
	}
	for _, want := range []string{"broken.nbt", "structures.broken", "spy.yaml.txt"} {
		if !strings.Contains(strings.Join(c.Warnings, "\n"), want) {
			t.Errorf("no warning about %s in %q", want, c.Warnings)
		}
	}
}

func TestCardFilesInAnyLetterCaseButNoEditorsLitter(t *testing.T) {
	c := load(t, folder(t, "composition: {spy: 1, ace: 1}\nboard: {square: 64}", "cards/Spy.YML", spyCard, "cards/.#spy.yaml", "junk"))
	got := fmt.Sprint(c.Rules.Composition, len(c.CardFiles), c.Rules.Square)
	if want := "map[ace:1 spy:1] 1 64"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPaintWithoutPregenerationDrawsAWarning(t *testing.T) {
	got := strings.Join(parse(t, "world:\n  pregenerate: no\n  paint: yes\n").Warnings, "\n")
	if !strings.HasPrefix(got, "config.yaml:3: world.paint: ") || !strings.Contains(got, "needs world.pregenerate") {
		t.Errorf("warnings: %q", got)
	}
	if got := parse(t, "world: {paint: yes}").Warnings; len(got) > 0 {
		t.Errorf("warnings with pre-generation on: %q", got)
	}
}
