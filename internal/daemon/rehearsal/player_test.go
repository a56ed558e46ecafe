package rehearsal_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"chessuhc/director"
	"chessuhc/internal/daemon"
	"chessuhc/internal/daemon/rehearsal"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/setup/doctor"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

func TestMain(m *testing.M) { rigtest.Main(m) }

const name = "Annabel"

// theatre is a server with one player on it, who does what the chat tells them. It is also the rehearsal's clock.
type theatre struct {
	*rigtest.Table
	config *config.Config
	idle   bool   // the player does nothing
	onBeat func() // runs between the rehearsal's polls

	now     time.Time
	read    int    // lines of chat
	pressed string // the label of a button that has yet to take effect
	results []probe.Result
	notice  string
}

// newTheatre gives the player things to lose: they are hurt, in creative mode, and have something in each kind of slot.
func newTheatre(t *testing.T, server practice.Options, settings string) *theatre {
	t.Helper()
	server.Terrain = practice.Flat
	th := &theatre{Table: rigtest.NewServer(t, rig.Options{Server: server, Config: rigtest.Bare + settings})}
	var err error
	th.config, err = config.Load(th.ConfigPath)
	th.Must(err)
	th.Must(th.Server.Join(name))
	th.Server.Advance(70)
	for _, command := range []string{
		"tp @a 40.25 64 -7.75 30 10", "give @a minecraft:bow[minecraft:enchantments={power:5}]", "give @a minecraft:cobblestone 70",
		"give @a minecraft:potion[minecraft:potion_contents={potion:healing}]", "item replace entity @a armor.feet with minecraft:iron_boots",
		"item replace entity @a weapon.offhand with minecraft:arrow 3", "item replace entity @a enderchest.4 with minecraft:diamond 2",
		"experience set @a 7 levels", "experience set @a 3 points", "damage @p 7 minecraft:generic", "gamemode creative @a",
		"effect give @a minecraft:night_vision infinite", "team add friends", "team join friends @a", "forceload add 0 32",
	} {
		th.Server.Console(command)
	}
	// Or they would heal.
	version, _ := th.config.Version()
	for _, command := range (mccmd.Builder{Version: version}).Rules(mc.Dimensions[0], protocol.Rules{"natural_health_regeneration": "false"}) {
		th.Server.Console(command.Text)
	}
	th.Server.Advance(1)
	return th
}

func (th *theatre) Now() time.Time { return th.now }

func (th *theatre) Sleep(d time.Duration) {
	th.now = th.now.Add(d)
	th.act()
	th.Server.Advance(int(d * time.Duration(director.Second) / time.Second))
	if th.onBeat != nil {
		th.onBeat()
	}
}

func (th *theatre) words(id string) string {
	return lang.Render(th.config.Language, director.Say("rehearsal."+id))
}

// act follows the prompts that have come since the last beat. If a button has had no effect, the player says so.
func (th *theatre) act() {
	server, chat := th.Server, th.Server.Chat(name)
	news := strings.Join(chat[th.read:], "\n")
	th.read = len(chat)
	if _, online := server.Player(name); th.idle || !online {
		return
	}
	told := func(id string) bool { return strings.Contains(news, th.words(id)) }
	press := func(id string) {
		th.pressed = id
		_ = server.Click(name, th.words("button."+id)) // a fault may have taken the button away
	}
	const golem = "@e[type=minecraft:iron_golem,limit=1]"
	switch {
	case told("menu"):
		press("press")
	case told("key"):
		th.Must(server.PressKey(name))
		th.Must(server.Click(name, "Role card"))
	case told("hud") && !strings.Contains(server.ActionBar(name), th.words("title")),
		told("board") && len(server.Menu(name).Buttons) < 64,
		told("sounds") && !strings.Contains(news, "block.bell.use"):
		press("no")
	case told("hud"), told("board"), told("sounds"):
		press("yes")
	case told("strength"):
		server.Input("!hit " + name + " " + golem)
	case told("item"), told("pause"):
		th.Must(server.Use(name, "", false))
	case told("aim"):
		th.Must(server.Use(name, golem, true))
	case th.pressed != "":
		th.Must(server.Use(name, "", false))
		th.pressed = ""
	}
}

// rehearse runs the rehearsal alone, with its results going into a report.
func (th *theatre) rehearse(ctx context.Context, report *doctor.Report) error {
	th.results, th.read = nil, len(th.Server.Chat(name))
	return rehearsal.Play(ctx, th.config, rehearsal.Options{
		Player: strings.ToLower(name), Wait: 2 * time.Second, Clock: th, Report: report,
		Say: func(notice string) { th.notice = notice },
		Result: func(result probe.Result) {
			th.results, th.pressed = append(th.results, result), ""
			report.Add(result)
		},
	})
}

func (th *theatre) play() error { return th.rehearse(th.T.Context(), &doctor.Report{}) }

// examine is doctor without --play. Some of its probes must not parse.
func (th *theatre) examine() *doctor.Report {
	th.MayReject("")
	return doctor.Examine(th.T.Context(), th.config, daemon.InPlay(th.T.Context(), th.config.Dir))
}

// named lists the steps with an outcome.
func (th *theatre) named(outcome probe.Outcome) (names []string) {
	for _, result := range th.results {
		if result.Outcome == outcome {
			names = append(names, result.Name)
		}
	}
	return names
}

// want fails the test unless just these steps had an outcome.
func (th *theatre) want(outcome probe.Outcome, names ...string) {
	th.T.Helper()
	if got := th.named(outcome); !cmp.Equal(got, names, cmpopts.EquateEmpty()) {
		th.T.Errorf("%s: got %q, want %q", outcome, got, names)
		for _, result := range th.results {
			if result.Outcome != probe.Pass {
				th.T.Logf("%s %s: %s", result.Outcome, result.Name, result.Detail)
			}
		}
	}
}

// world is all that must be as it was: what a game could change, the sky over the spawn, and the player but for their hunger.
func (th *theatre) world() map[string]any {
	world, overworld := th.See.World(), th.Server.World()
	overworld.DayTime = 0 // the day goes on
	world["overworld"] = overworld
	p := th.Player(name)
	p.Food, p.Teleports, p.Gives, p.Held, p.OnGround = 0, 0, 0, practice.Item{}, false
	world[name], world["drops"] = p, th.Server.Drops()
	for _, query := range []string{"execute if entity @e", "execute if blocks 0 280 32 15 319 47 0 280 32 masked", "data get storage chessuhc:state kits"} {
		world[query] = th.Server.RCON(query)
	}
	world["structure"] = th.Server.Block(20, 280, 36)
	return world
}

func (th *theatre) wantWorld(when string, before map[string]any) {
	th.T.Helper()
	if diff := cmp.Diff(before, th.world(), cmpopts.EquateEmpty()); diff != "" {
		th.T.Fatalf("%s, the world is not as it was (-before +after):\n%s", when, diff)
	}
}
