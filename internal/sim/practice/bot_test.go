package practice_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"chessuhc/internal/sim/practice"
)

const minute = 1200

// arena is a last-one-standing game, with a menu that answers each click with another menu.
var arena = map[string]string{
	"minecraft/tags/function/tick.json": `{"values":["t:tick"]}`,
	"t/tick.mcfunction": `gamemode spectator @a[scores={deaths=1..},gamemode=!spectator]
		execute as @a[scores={chess=1..}] run function t:menu
		execute as @a[scores={used=1..}] run function t:used`,
	"t/used.mcfunction": `scoreboard players reset @s used
		scoreboard players add #uses deaths 1
		execute if predicate {type:"entity_properties",entity:"this",predicate:{flags:{is_sneaking:true}}} run scoreboard players add #sneaks deaths 1
		execute if predicate {type:"entity_properties",entity:"this",predicate:{"type_specific/player":{looking_at:{}}}} run scoreboard players add #aims deaths 1`,
	"t/menu.mcfunction": `execute if score @s chess matches 2 run scoreboard players add #clicks deaths 1
		scoreboard players set @s chess 0
		scoreboard players enable @s chess
		dialog show @s {type:"notice",title:"Menu",action:{label:"Again",action:{type:"run_command",command:"trigger chess set 2"}}}`,
	"t/start.mcfunction": `scoreboard objectives add deaths deathCount
		scoreboard objectives add chess trigger
		scoreboard players enable @a chess
		gamerule natural_health_regeneration false
		gamerule keep_inventory true
		worldborder center 0.0 0.0
		worldborder set 800
		effect give @a resistance 30 4
		give @a diamond_sword[enchantments={sharpness:3}]
		give @a bow
		scoreboard objectives add used minecraft.used:minecraft.warped_fungus_on_a_stick
		item replace entity @a hotbar.8 with warped_fungus_on_a_stick
		give @a golden_apple 12
		item replace entity @a armor.chest with diamond_chestplate[enchantments={protection:10}]
		item replace entity @a armor.legs with diamond_leggings`,
}

func startArena(t testing.TB, options practice.Options, players int) *practice.Server {
	dir := t.TempDir()
	writePack(t, dir, arena)
	s := open(t, dir, options)
	names, err := s.AddBots(players)
	must(t, err)
	s.RCON("function t:start")
	chance := rand.New(rand.NewPCG(uint64(options.Seed), 0))
	for _, name := range names {
		s.RCON(fmt.Sprintf("tp %s %d 100 %d", name, chance.IntN(780)-390, chance.IntN(780)-390))
	}
	return s
}

// survivors counts them after each minute, until one is left.
func survivors(s *practice.Server) (counts []int) {
	for len(counts) < 30 && (counts == nil || counts[len(counts)-1] > 1) {
		s.Advance(minute)
		alive := 0
		_, _ = fmt.Sscanf(s.RCON("execute if entity @a[gamemode=survival]"), "Test passed. Count: %d", &alive) // "Test failed" is 0
		counts = append(counts, alive)
	}
	return counts
}

func TestBotsFightToTheLastOverTheWholeGame(t *testing.T) {
	for _, tt := range []struct {
		players int
		terrain practice.Terrain
	}{{8, practice.Varied}, {8, practice.Ocean}, {24, practice.Varied}, {100, practice.Varied}} {
		s := startArena(t, practice.Options{Seed: 1, Terrain: tt.terrain}, tt.players)
		counts := survivors(s)
		if len(counts) < 10 || len(counts) > 22 || counts[4] < tt.players/2 {
			t.Errorf("%v: survivors by the minute: %v", tt, counts)
		}
		if len(s.Online()) != tt.players || !strings.HasPrefix(s.RCON("scoreboard players get #clicks deaths"), "#clicks has") {
			t.Errorf("%v: %d still online; %s", tt, len(s.Online()), s.RCON("scoreboard players get #clicks deaths"))
		}
	}
}

func TestBotsUseThePowerItemInSeveralWays(t *testing.T) {
	s := startArena(t, practice.Options{Seed: 1, Terrain: practice.Flat}, 24)
	s.Advance(10 * minute)
	count := func(name string) (n int) {
		_, _ = fmt.Sscanf(s.RCON("scoreboard players get "+name+" deaths"), name+" has %d", &n) // an unset score is 0
		return n
	}
	if uses, sneaks, aims := count("#uses"), count("#sneaks"), count("#aims"); sneaks == 0 || aims == 0 || sneaks >= uses || aims >= uses {
		t.Errorf("%d uses, %d sneaking and %d at someone", uses, sneaks, aims)
	}
}

func TestTheSameSeedGivesTheSameGame(t *testing.T) {
	play := func(seed int64) []string {
		s := startArena(t, practice.Options{Seed: seed}, 12)
		s.Advance(10 * minute)
		story := s.Chat(s.Online()[0])
		for _, name := range s.Online() {
			p, _ := s.Player(name)
			story = append(story, fmt.Sprint(p))
		}
		return story
	}
	if first := play(4); !slices.Equal(first, play(4)) || slices.Equal(first, play(5)) {
		t.Error("the seed does not decide the game")
	}
}

func TestWalkingBotsKeepToTheirSpeedAndTheirWalls(t *testing.T) {
	s := open(t, t.TempDir(), practice.Options{Terrain: practice.Flat, WalkOnly: true})
	names, err := s.AddBots(300)
	must(t, err)
	s.Advance(10)
	s.RCON("fill -5 100 -5 5 104 5 glass outline")
	s.RCON("gamemode adventure @a")
	s.RCON("give @a diamond_sword")
	s.RCON("tp @a 0 101 0")
	s.RCON("attribute " + names[0] + " movement_speed modifier add t:m -1 add_multiplied_total")
	s.RCON("gamemode spectator " + names[1])
	s.Advance(minute)
	for i, name := range names {
		p, _ := s.Player(name)
		if still := p.X == 0.5 && p.Z == 0.5; still != (i < 2) || p.Y != 101 || p.Health != 20 {
			t.Errorf("bot %d is at %.1f %.1f %.1f with %.0f health", i, p.X, p.Y, p.Z, p.Health)
		}
	}
}

func BenchmarkAGameOf100Bots(b *testing.B) {
	for b.Loop() {
		startArena(b, practice.Options{}, 100).Advance(20 * minute)
	}
}
