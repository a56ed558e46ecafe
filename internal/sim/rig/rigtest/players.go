package rigtest

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/practice"
)

// Player is an online player as the server has them.
func (g *Table) Player(name string) practice.Player {
	g.T.Helper()
	p, online := g.Server.Player(name)
	if !online {
		g.T.Fatalf("%s is not online", name)
	}
	return p
}

// Join brings players online, and lets the daemon bind them.
func (g *Table) Join(names ...string) {
	g.T.Helper()
	for _, name := range names {
		g.Must(g.Server.Join(name))
	}
	g.Turn()
}

// Leave takes players offline, and lets the daemon see it.
func (g *Table) Leave(names ...string) {
	g.T.Helper()
	for _, name := range names {
		g.Must(g.Server.Leave(name))
	}
	g.Turn()
}

// Type has a player send a line, and returns all that they saw next. A second passes first, as against the spam kick.
func (g *Table) Type(name, line string) string {
	g.T.Helper()
	g.Wait(time.Second)
	seen := len(g.Server.Chat(name))
	g.Must(g.Server.Type(name, line))
	g.Turn()
	return strings.Join(g.Server.Chat(name)[seen:], "\n")
}

// Click has a player press buttons, each on the menu that the one before brought up.
func (g *Table) Click(name string, labels ...string) {
	g.T.Helper()
	for _, label := range labels {
		g.Wait(time.Second)
		g.Must(g.Server.Click(name, label))
		g.Turn()
	}
}

// Aim is the line that uses a verb on a player.
func (g *Table) Aim(verb, target string) string {
	players := g.Daemon.Status().Players
	seat := players[slices.IndexFunc(players, func(p api.Player) bool { return p.Name == target })].Seat
	return fmt.Sprintf("/trigger chess.%s set %d", verb, seat)
}

// Stand puts a player on flat ground, some blocks east of the middle of a square.
func (g *Table) Stand(name, square string, east float64) {
	g.T.Helper()
	g.Must(g.Server.Move(name, float64(square[0]-'a')*100-350+east, 64, float64(square[1]-'1')*100-350))
}

// Walk is Stand, with the beat in which a change of square must take effect.
func (g *Table) Walk(name, square string, east float64) {
	g.T.Helper()
	g.Stand(name, square, east)
	g.Wait(Beat)
}

// Strike lands one blow with the item in hand, and returns the health that it took.
func (g *Table) Strike(attacker, victim string) float64 {
	g.T.Helper()
	defer g.Wait(Beat)
	before := g.Player(victim).Health
	_, err := g.Server.Attack(attacker, victim)
	g.Must(err)
	return before - g.Player(victim).Health
}

// Resistance compares what 100 sword blows take from a player and from one who resists nothing, in percent.
func (g *Table) Resistance(attacker, name, plain string) float64 {
	g.T.Helper()
	lost := map[string]float64{}
	for range 100 {
		for _, victim := range []string{name, plain} {
			before := g.Player(victim).Health
			_, err := g.Server.Attack(attacker, victim)
			g.Must(err)
			lost[victim] += before - g.Player(victim).Health
			g.Server.Console("effect give " + victim + " instant_health 1 4")
		}
		g.Wait(Beat)
	}
	return 100 * (1 - lost[name]/lost[plain])
}

// Shoot looses one arrow, and returns the health that it took.
func (g *Table) Shoot(archer, victim string) float64 {
	g.T.Helper()
	before := g.Player(victim).Health
	g.Must(g.Server.Shoot(archer, victim))
	g.Wait(2 * Beat)
	return before - g.Player(victim).Health
}

// Wound deals damage that armour does not reduce, and returns the health that it took.
func (g *Table) Wound(name string, points int) float64 {
	g.T.Helper()
	defer g.Wait(Beat)
	before := g.Player(name).Health
	g.Server.Console(fmt.Sprintf("damage %s %d minecraft:generic", name, points))
	return before - g.Player(name).Health
}

// KillUnseen kills with one blow, and lets the victim respawn. The daemon takes no turn.
func (g *Table) KillUnseen(killer, victim string) {
	g.T.Helper()
	if reply := g.Server.RCON("damage " + victim + " 1000 minecraft:generic_kill by " + killer); !strings.HasPrefix(reply, "Applied") {
		g.T.Fatalf("%s kills %s: %s", killer, victim, reply)
	}
	g.Server.Advance(5)
}

// Kill is KillUnseen, and waits for the daemon to deal with the death.
func (g *Table) Kill(killer, victim string) {
	g.T.Helper()
	g.KillUnseen(killer, victim)
	g.Turn()
	g.Wait(2 * Beat)
}
