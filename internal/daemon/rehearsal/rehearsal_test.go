package rehearsal_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"chessuhc/internal/daemon/rehearsal"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

var needThePlayer = []string{"menu button", "G key", "HUD", "board", "sounds", "strength", "power item", "aim", "pause"}

func TestAScriptedPlayerPassesAndGetsEverythingBack(t *testing.T) {
	rigtest.OnEach(t, []string{"1.21.1", "1.21.1 paper", "26.2", "26.2 paper", rigtest.Newest}, func(t *testing.T, server practice.Options) {
		th := newTheatre(t, server, "")
		before := th.world()
		th.Must(th.play())
		th.want(probe.Fail)
		if server.Version == rigtest.Oldest {
			th.want(probe.Skip, "G key")
		} else {
			th.want(probe.Skip)
		}
		rigtest.Contains(t, "passes", strings.Join(th.named(probe.Pass), ","), "kit", "strength", "resistance", "hearts", "far teleport",
			"power item", "aim", "menu button", "structure", "pause", "death and drops", "second life", "HUD", "board", "sounds", "giving back")
		th.Server.Advance(2)
		th.wantWorld("afterwards", before)
		rigtest.Contains(t, "the notice", th.notice, name, "killed twice", "Not given back: hunger")
		rigtest.Contains(t, "the first chat", th.Server.Chat(name)[slices.IndexFunc(th.Server.Chat(name), func(line string) bool {
			return strings.Contains(line, "rehearsal of")
		})+2], "Not given back")
		th.Want.NeverHeard(name, "?message", "cut short, and")
	})
}

func TestThePlayerReadsTheConfigsLanguage(t *testing.T) {
	t.Parallel()
	th := newTheatre(t, rigtest.Server(t, rigtest.Newest), "language: fr\n")
	before := th.world()
	th.Must(th.play())
	th.want(probe.Fail)
	th.want(probe.Skip)
	th.Want.Heard(name, "Non rendus", "Appuyez ici", "Frappez")
	th.Want.NeverHeard(name, "?message", " the ")
	th.Server.Advance(2)
	th.wantWorld("afterwards", before)
}

func TestStepsThatNeedAnIdlePlayerAreSkipped(t *testing.T) {
	t.Parallel()
	th := newTheatre(t, rigtest.Server(t, rigtest.Newest), "")
	th.idle = true
	th.Must(th.play())
	th.want(probe.Fail)
	th.want(probe.Skip, needThePlayer...)
}

const functions = "../world/datapacks/chessuhc/data/chessuhc/function/"

// damage has another pack replace one of our functions with a changed copy. A change to our own files would be mended.
func damage(function, old, now string) func(*theatre) {
	return func(th *theatre) {
		text := th.Files.Read(functions + function + ".mcfunction")
		rigtest.Contains(th.T, function, text, old)
		th.Files.AddPack("damage", map[string]string{"chessuhc/function/" + function + ".mcfunction": strings.Replace(text, old, now, 1)})
		th.ReloadPacks()
	}
}

func cutAt(bytes int) func(*theatre) {
	return func(th *theatre) {
		th.Server.SetFaults(func(string) practice.Fault {
			return practice.Fault{Rewrite: func(reply string) string { return reply[:min(len(reply), bytes)] }}
		})
	}
}

func TestAFaultFailsTheStepThatItShould(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		fault string
		plant func(*theatre)
		fails []string
	}{
		{"a wrong attribute", damage("player/hold", "minecraft:attack_damage modifier add", "minecraft:attack_speed modifier add"), []string{"strength"}},
		{"a dead tick function", damage("tick", "# Does", "return 0\n# Does"), []string{"tick function", "resistance"}},
		{"a void tick tag", func(th *theatre) {
			th.Files.AddPack("broken", map[string]string{"minecraft/tags/function/tick.json": `{"values":["broken:missing"]}`})
			th.MayReject("broken:missing")
			th.ReloadPacks()
		}, []string{"tick function"}},
		{"a cut reply", cutAt(4096), []string{"long reply"}},
		{"a button that sends nothing", damage("menu/button", `action set value {type:"run_command",command:"trigger chess set $(token)"}`, `tooltip set value "$(token)"`), []string{"menu button", "board"}},
		{"no drops", damage("death/record", "run function chessuhc:items/spill", "run clear @s"), []string{"death and drops"}},
		{"drops at a second life", damage("death/record", "execute unless score @s cu.keep matches 1.. run ", ""), []string{"second life"}},
		{"a receipt that stops nothing", damage("parcel", "run return 0", "run tag @s remove cu.due"), []string{"kit"}},
		{"no maximum", damage("player/hold", "base set $(health)", "base get $(health)"), []string{"hearts"}},
		{"no sword event", damage("hit/sword", `kind:"sword"`, `kind:"hit"`), []string{"sword hit"}},
		{"no HUD", damage("poll/file", "run title @s actionbar", "run tellraw @a[tag=nobody]"), []string{"HUD"}},
		{"a sneak that is not seen", damage("use/look", "event.sneaking", "event.other"), []string{"aim"}},
		{"a freeze that does not hold", func(th *theatre) { th.onBeat = func() { th.Server.Console("tick unfreeze") } }, []string{"pause"}},
		{"levels that do not come back", damage("stash/belongings", "$(levels) levels", "$(levels) points"), []string{"giving back"}},
	} {
		rigtest.Run(t, c.fault, func(t *testing.T) {
			th := newTheatre(t, rigtest.Server(t, "26.2"), "")
			c.plant(th)
			th.Must(th.play())
			th.want(probe.Fail, c.fails...)
			for _, result := range th.results {
				if result.Outcome == probe.Fail && (result.Detail == "" || result.Fix == "") {
					t.Errorf("%s lacks a cause or a fix", result)
				}
			}
		})
	}
}

func TestNothingIsTakenFromAPlayerWhoCouldNotGetItBack(t *testing.T) {
	t.Parallel()
	for fault, plant := range map[string]func(*theatre){
		"no copy":    damage("stash/slot", "own.items[-1].item set", "own.items[-1].lost set"),
		"no release": damage("player/release", "execute unless entity @s[tag=cu.held] run ", ""),
		"no hold":    damage("player/hold", "execute if score @s cu.down > #ack cu.v run ", ""),
	} {
		rigtest.Run(t, fault, func(t *testing.T) {
			th := newTheatre(t, rigtest.Server(t, rigtest.Oldest), "")
			plant(th)
			items := th.See.Items(name)
			wantError(t, th.play(), `cannot go on without "stash"`)
			th.want(probe.Fail, "stash")
			th.Want.Items(name, items...)
		})
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	rigtest.Contains(t, "the error", err.Error(), parts...)
}

func TestTheStageKeepsClearOfWhatTheHostBuilt(t *testing.T) {
	t.Parallel()
	th := newTheatre(t, rigtest.Server(t, rigtest.Newest), "")
	th.idle = true
	build := func(at string) {
		th.Server.Console("forceload add " + strings.Replace(at, " 300", "", 1))
		th.Server.Console("setblock " + at + " minecraft:stone")
	}
	build("20 300 36")
	th.Must(th.play())
	th.want(probe.Fail)
	rigtest.Equal(t, "the host's block", th.Server.Block(20, 300, 36), "minecraft:stone")

	for _, at := range []string{"4 300 -28", "36 300 4", "-44 300 4"} {
		build(at)
	}
	th.Server.Advance(2)
	before := th.world()
	wantError(t, th.play(), `cannot go on without "stage"`)
	th.Server.Advance(2)
	th.wantWorld("after the refusal", before)
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	th := newTheatre(t, rigtest.Server(t, rigtest.Newest), rigtest.Quick)
	th.Server.Console("tick freeze")
	wantError(t, th.play(), "/tick unfreeze")
	th.Server.Console("tick unfreeze")
	th.Must(th.Server.Leave(name))
	wantError(t, th.play(), "nobody is online")
	th.Must(th.Server.Join("Ben"))
	wantError(t, th.play(), "is not online", "Ben")

	th.Must(th.StartDaemon())
	th.Seat(name+"=white_queen", "Ben=black_queen")
	for _, phase := range []string{"lobby", "game", "pause"} {
		before := th.world()
		if err := th.play(); !errors.Is(err, rehearsal.ErrInPlay) || !strings.Contains(err.Error(), "chessuhc stop") {
			t.Errorf("in a %s: got %v", phase, err)
		}
		th.wantWorld("after a refusal in a "+phase, before)
		switch th.Turn(); phase {
		case "lobby":
			th.Begin(name+"=white_queen", "Ben=black_queen")
		case "game":
			th.Host("pause")
		}
	}

	th.Leave(name)
	th.Host("stop")
	th.Must(th.StopDaemon())
	th.Must(th.Server.Join(name))
	wantError(t, th.play(), "an earlier game", "chessuhc run")
}

func TestAnIdleDaemonStandsAsideAndThenDealsAGame(t *testing.T) {
	t.Parallel()
	th := newTheatre(t, rigtest.Server(t, rigtest.Newest), rigtest.Quick)
	th.Must(th.StartDaemon())
	th.Join("Ben")
	th.Server.Advance(2)
	before, bystander, beats := th.world(), len(th.Server.Chat("Ben")), 0
	th.onBeat = func() {
		if beats++; beats%3 == 0 {
			_ = th.TryTurn() // it says that the world is another's
		}
		if beats == 20 {
			second := &theatre{Table: th.Table, config: th.config}
			wantError(t, second.play(), "another rehearsal")
		}
	}
	th.Must(th.play())
	th.want(probe.Fail)
	th.want(probe.Skip)
	th.Server.Advance(2)
	th.wantWorld("afterwards", before)
	rigtest.Equal(t, "the bystander's chat", th.Server.Chat("Ben")[bystander:], nil)

	th.Begin(name+"=white_queen", "Ben=black_queen")
	th.Want.HUD(name, "Queen")
	th.Want.Answer(name, "/trigger chess.position", "You are on")
}
