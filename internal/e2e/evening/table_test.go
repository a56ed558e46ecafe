package evening

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

// table adds the checks that a host makes by eye.
type table struct{ *rigtest.Table }

// cast is four players, so that one capture does not end the game.
var cast = []string{"Ann=white_queen", "Ben=white_rook", "Cat=black_pawn", "Dan=black_bishop"}

// newest is vanilla at its latest version.
var newest practice.Options

// quick is a config in which players can fight as soon as they land.
const quick = "game: {landing_immunity: 0}\n"

// open stands up a flat world. Config is added to rigtest.Bare.
func open(t *testing.T, server practice.Options, config string) table {
	t.Helper()
	server.Terrain = practice.Flat
	return table{rigtest.New(t, rig.Options{Server: server, Config: rigtest.Bare + config})}
}

// game deals the seats on the newest version, and waits until they have landed.
func game(t *testing.T, config string, seats ...string) table {
	t.Helper()
	tb := open(t, newest, config)
	tb.play(seats...)
	return tb
}

func (t table) play(seats ...string) {
	t.T.Helper()
	t.Deal(seats...)
	t.Wait(4 * time.Second)
}

// host gives a command as the command line would: its name, then its players.
func (t table) host(name string, players ...string) {
	t.T.Helper()
	players = append(players, "", "")
	t.Do(api.Command{Name: name, Player: players[0], With: players[1]})
	t.Wait(time.Second)
}

func (t table) refuses(cmd api.Command, reason string) {
	t.T.Helper()
	_, err := t.Daemon.Do(t.T.Context(), cmd)
	if !errors.As(err, new(*api.Refusal)) || !strings.Contains(err.Error(), reason) {
		t.T.Errorf("%s: got %v, want a refusal with %q", cmd.Name, err, reason)
	}
}

// kill has one player strike another down.
func (t table) kill(killer, victim string) {
	t.T.Helper()
	t.Server.Console("damage " + victim + " 1000 minecraft:player_attack by " + killer)
	t.Wait(2 * time.Second)
}

func (t table) leave(names ...string) {
	t.T.Helper()
	for _, name := range names {
		t.Must(t.Server.Leave(name))
	}
	t.Wait(time.Second)
}

// skip passes time with few polls, for waits of minutes.
func (t table) skip(d time.Duration) {
	t.T.Helper()
	for ; d > 0; d -= 5 * time.Second {
		t.Server.Advance(100)
		t.Turn()
	}
}

// canHurt swings once, and reports whether that cost any health.
func (t table) canHurt(attacker, victim string) bool {
	t.T.Helper()
	t.Wait(time.Second)
	before := t.Player(victim).Health
	_, err := t.Server.Attack(attacker, victim)
	t.Must(err)
	return t.Player(victim).Health < before
}

func (t table) wantHeard(name, text string, times int) {
	t.T.Helper()
	if got := t.Heard(name, text); got != times {
		chat := t.Server.Chat(name)
		t.T.Errorf("%s saw %q %d times, want %d; the last lines:\n%s", name, text, got, times, strings.Join(chat[max(0, len(chat)-12):], "\n"))
	}
}

// wantTold allows repeats, since a banner is both a title and a line.
func (t table) wantTold(name, text string) {
	t.T.Helper()
	if t.Heard(name, text) == 0 {
		t.wantHeard(name, text, 1)
	}
}

func (t table) wantAnnounced(text string) {
	t.T.Helper()
	for _, name := range t.Server.Online() {
		t.wantTold(name, text)
	}
}

func (t table) wantMode(name, mode string) {
	t.T.Helper()
	want(t.T, name+"'s game mode", t.Player(name).Mode, mode)
}

func (t table) attribute(name, id string) float64 {
	t.T.Helper()
	return math.Round(t.Player(name).Attributes[id].Value*1000) / 1000
}

// clock is the time on a player's HUD.
func (t table) clock(name string) string {
	t.T.Helper()
	clock := hudClock.FindString(t.Server.ActionBar(name))
	if clock == "" {
		t.T.Fatalf("%s's HUD has no clock: %q", name, t.Server.ActionBar(name))
	}
	return clock
}

func (t table) offers(name, label string) bool {
	return slices.ContainsFunc(t.Server.Menu(name).Buttons, func(b practice.Button) bool { return strings.Contains(b.Label, label) })
}

// read and write take a path from the server's folder.
func (t table) read(path string) string {
	t.T.Helper()
	data, err := os.ReadFile(filepath.Join(t.Dir, path))
	t.Must(err)
	return string(data)
}

func (t table) write(path, text string) {
	t.T.Helper()
	t.Must(os.WriteFile(filepath.Join(t.Dir, path), []byte(text), 0o600))
}

func (t table) edit(path, old, now string) {
	t.T.Helper()
	text := t.read(path)
	wantIn(t.T, path, text, old)
	t.write(path, strings.Replace(text, old, now, 1))
}

const configFile = "chessuhc/config.yaml"

var hudClock = regexp.MustCompile(`\d+:\d\d`)

func want[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func wantIn(t testing.TB, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q:\n%s", what, part, text)
		}
	}
}
