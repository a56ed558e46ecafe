package game

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

const (
	oldest = "1.21.1" // has clickable chat in place of dialogs, and the old spellings
	beat   = daemon.PollEvery
	quick  = "game: {landing_immunity: 1s}\n"
)

var newest = mc.Newest().ID

// table adds what these tests do to players, and what they expect of them.
type table struct{ *rigtest.Table }

// open stands up a server with flat ground. The settings are added to rigtest.Bare.
func open(t *testing.T, version, settings string) table {
	t.Helper()
	return table{rigtest.New(t, rig.Options{Config: rigtest.Bare + settings, Server: practice.Options{Version: version, Terrain: practice.Flat}})}
}

// play begins a game in which players can hurt each other. See begin.
func play(t *testing.T, version string, seats ...string) table {
	t.Helper()
	g := open(t, version, quick)
	g.begin(seats...)
	return g
}

// begin deals, and stands the first players on a1, b3, c5, d7, e2, f4 and g6:
// none is on a line or a diagonal of a1.
func (g table) begin(seats ...string) {
	g.T.Helper()
	g.Deal(seats...)
	for i, seat := range seats[:min(len(seats), 7)] {
		name, _, _ := strings.Cut(seat, "=")
		g.stand(name, []string{"a1", "b3", "c5", "d7", "e2", "f4", "g6"}[i], 0)
	}
	g.Wait(3 * time.Second) // an old server shields a player who has just joined
}

func onBothVersions(t *testing.T, test func(t *testing.T, version string)) {
	t.Parallel()
	for _, version := range []string{oldest, newest} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			test(t, version)
		})
	}
}

// crowd makes seats for n players, P001 and so on, with the roles in turn.
func crowd(n int, roles ...string) (seats []string) {
	for i := range n {
		seats = append(seats, fmt.Sprintf("P%03d=%s", i+1, roles[i%len(roles)]))
	}
	return seats
}

func (g table) host(command string) {
	g.T.Helper()
	g.Do(api.Command{Name: command})
}

func (g table) timer(to time.Duration) {
	g.T.Helper()
	g.Do(api.Command{Name: "timer", Seconds: int(to.Seconds())})
}

// refusesDeal expects rolegive to be refused, in these words.
func (g table) refusesDeal(words ...string) {
	g.T.Helper()
	_, err := g.Daemon.Do(g.T.Context(), api.Command{Name: "rolegive"})
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			g.T.Errorf("rolegive: got the error %v, want one with %q", err, word)
		}
	}
}

// save writes a file beside config.yaml, as a host would, and has the daemon read it.
func (g table) save(name string, data []byte) {
	g.T.Helper()
	path := filepath.Join(filepath.Dir(g.ConfigPath), name)
	g.Must(os.MkdirAll(filepath.Dir(path), 0o755))
	g.Must(os.WriteFile(path, data, 0o644))
	g.Reload()
	g.Wait(beat)
}

// skip lets time pass with few polls, for waits of minutes.
func (g table) skip(d time.Duration) {
	g.T.Helper()
	for ; d > 0; d -= 4 * time.Second {
		g.Server.Advance(int(min(d, 4*time.Second) * 20 / time.Second))
		g.Turn()
	}
}

// stand puts a player on flat ground, some blocks east of the middle of a square.
func (g table) stand(name, square string, east float64) {
	g.T.Helper()
	g.Must(g.Server.Move(name, float64(square[0]-'a')*100-350+east, 64, float64(square[1]-'1')*100-350))
}

// walk is stand, with the second in which a change of square must take effect.
func (g table) walk(name, square string, east float64) {
	g.T.Helper()
	g.stand(name, square, east)
	g.Wait(beat)
}

// strike lands one blow with the item in hand, and returns the health that it took.
func (g table) strike(attacker, victim string) float64 {
	g.T.Helper()
	before := g.Player(victim).Health
	_, err := g.Server.Attack(attacker, victim)
	g.Must(err)
	lost := before - g.Player(victim).Health
	g.Wait(beat)
	return lost
}

// shoot looses one arrow, and returns the health that it took.
func (g table) shoot(archer, victim string) float64 {
	g.T.Helper()
	before := g.Player(victim).Health
	g.Must(g.Server.Shoot(archer, victim))
	g.Wait(2 * beat)
	return before - g.Player(victim).Health
}

// wound deals damage that armour does not reduce, and returns the health that it took.
func (g table) wound(name string, points int) float64 {
	g.T.Helper()
	before := g.Player(name).Health
	g.Server.Console(fmt.Sprintf("damage %s %d minecraft:generic", name, points))
	lost := before - g.Player(name).Health
	g.Wait(beat)
	return lost
}

// slay kills with one blow, and waits for the victim to respawn and be dealt with.
func (g table) slay(killer, victim string) {
	g.T.Helper()
	g.Server.Console(fmt.Sprintf("damage %s 1000 minecraft:generic_kill by %s", victim, killer))
	g.Wait(3 * beat)
}

func (g table) seat(name string) int {
	players := g.Daemon.Status().Players
	return players[slices.IndexFunc(players, func(p api.Player) bool { return p.Name == name })].Seat
}

func (g table) spot(name string) director.Spot {
	g.T.Helper()
	p := g.Player(name)
	return director.Spot{X: p.X, Y: p.Y, Z: p.Z}
}

func (g table) square(name string) string {
	p := g.Player(name)
	return director.SquareAt(100, p.X, p.Z).String()
}

// block is the block at a spot, or some blocks above it.
func (g table) block(at director.Spot, up int) string {
	return g.Server.Block(int(math.Floor(at.X)), int(math.Floor(at.Y))+up, int(math.Floor(at.Z)))
}

func distance(a, b director.Spot) float64 { return math.Hypot(math.Hypot(a.X-b.X, a.Z-b.Z), a.Y-b.Y) }

// dropped counts the items of one kind that lie within some blocks of a spot.
func (g table) dropped(item string, near director.Spot, within float64) (count int) {
	for _, d := range g.Server.Drops() {
		if d.ID == "minecraft:"+item && distance(director.Spot{X: d.X, Y: d.Y, Z: d.Z}, near) <= within {
			count += d.Count
		}
	}
	return count
}

func equal[T comparable](g table, what string, got, want T) {
	g.T.Helper()
	if got != want {
		g.T.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// form is a player's effects in percent. Resistance is that of the level they
// wear, which is the whole truth only for multiples of 20.
type form struct{ strength, speed, resistance int }

// has expects a player who holds the kit's sword to be in some form.
func (g table) has(name string, want form) {
	g.T.Helper()
	p := g.Player(name)
	const swordDamage, walkingSpeed = 7, 0.1
	got := form{
		int(math.Round(100*p.Attributes["attack_damage"].Value/swordDamage)) - 100,
		int(math.Round(100*p.Attributes["movement_speed"].Value/walkingSpeed)) - 100,
		20 * p.Effects["resistance"].Level,
	}
	equal(g, name+"'s form", got, want)
}

func (g table) hasHearts(name string, full, most float64) {
	g.T.Helper()
	p := g.Player(name)
	if math.Abs(p.Health-2*full) > 0.01 || p.Attributes["max_health"].Value != 2*most {
		g.T.Errorf("%s has %.2f of %v hearts, want %v of %v", name, p.Health/2, p.Attributes["max_health"].Value/2, full, most)
	}
}

func (g table) isIn(name, mode string) {
	g.T.Helper()
	equal(g, name+"'s mode", g.Player(name).Mode, mode)
}

func (g table) isAt(name string, want director.Spot) {
	g.T.Helper()
	if got := g.spot(name); distance(got, want) > 0.02 {
		g.T.Errorf("%s is at %v, want %v", name, got, want)
	}
}

func (g table) hears(name string, texts ...string) {
	g.T.Helper()
	for _, text := range texts {
		if g.Heard(name, text) == 0 {
			g.T.Errorf("%s has not seen %q in:\n%s", name, text, strings.Join(g.Server.Chat(name), "\n"))
		}
	}
}

func (g table) neverHears(name string, texts ...string) {
	g.T.Helper()
	for _, text := range texts {
		if g.Heard(name, text) > 0 {
			g.T.Errorf("%s has seen %q in:\n%s", name, text, strings.Join(g.Server.Chat(name), "\n"))
		}
	}
}

// answer types a line, and returns all that the player saw next.
func (g table) answer(name, line string) string {
	g.T.Helper()
	g.Wait(time.Second)
	seen := len(g.Server.Chat(name))
	g.Must(g.Server.Type(name, line))
	g.Turn()
	return strings.Join(g.Server.Chat(name)[seen:], "\n")
}

// answers expects the answer to a line to hold some texts.
func (g table) answers(name, line string, texts ...string) {
	g.T.Helper()
	g.holds("the answer to "+name+"'s "+line, g.answer(name, line), texts...)
}

func (g table) holds(what, got string, texts ...string) {
	g.T.Helper()
	for _, text := range texts {
		if !strings.Contains(got, text) {
			g.T.Errorf("%s lacks %q:\n%s", what, text, got)
		}
	}
}

// aim is the line that uses a verb on a player.
func (g table) aim(verb, target string) string {
	return fmt.Sprintf("/trigger chess.%s set %d", verb, g.seat(target))
}
