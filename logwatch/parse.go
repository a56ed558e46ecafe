// Package logwatch reads events out of a Minecraft Java server's log, and
// follows that log as it grows. It knows the layouts of vanilla, Paper, Spigot,
// Fabric, Forge and NeoForge, from 1.21.1 on.
//
// Chat, named mobs and renamed weapons cannot forge an event, but the log is
// still only a hint. A server may leave deaths out of it, and a mob with a
// player's name on its tag looks exactly like that player as a killer.
package logwatch

import (
	"regexp"
	"strconv"
	"strings"
)

// Kind says what happened.
type Kind string

// The kinds of event.
const (
	Start   Kind = "start"   // the server begins to load
	Ready   Kind = "ready"   // it has loaded, and RCON opens
	Stop    Kind = "stop"    // it begins to shut down
	Join    Kind = "join"    // a player came
	Leave   Kind = "leave"   // a player went
	Death   Kind = "death"   // a player died
	Trigger Kind = "trigger" // a player ran /trigger with success
)

// Op is the form of a /trigger command.
type Op string

// The forms of /trigger.
const (
	Simple Op = "simple" // no number given
	Set    Op = "set"
	Add    Op = "add"
)

// Event is what one line says. Fields that do not apply to its Kind are zero.
type Event struct {
	Kind    Kind
	Version string // Start: as the server prints it
	Player  string // Join, Leave, Death, Trigger

	Killer  string // Death: the attacker if it could be a player's name, as "Zombie" could
	Message string // Death: the whole sentence, in English

	Objective string // Trigger: the objective's display name
	Op        Op     // Trigger
	Value     int    // Trigger: the number given to Set or Add
}

// maxLine is far above any event's line. A longer one is passed over unread.
const maxLine = 4096

// name matches a player's name. Bedrock players get a leading dot.
const name = `\.?[A-Za-z0-9_]{1,16}`

var (
	// The time, the thread and level, and on Forge the logger. Forge's date
	// follows the locale. Paper's console has the level beside the time instead.
	header = regexp.MustCompile(`^\[(?:[^\[\]]{1,24} )?\d\d:\d\d:\d\d(?:\.\d+)?(?:\] \[([^\[\]]+)/INFO\](?: \[[^\[\]]+\])?| INFO\]): `)

	started   = regexp.MustCompile(`^Starting minecraft server version (\d[\w. -]{0,39})$`)
	ready     = regexp.MustCompile(`^Done \(\d+[.,]\d+s\)! For help, type "help"$`)
	joined    = regexp.MustCompile(`^(` + name + `)(?: \(formerly known as \S+\))? joined the game$`)
	left      = regexp.MustCompile(`^(` + name + `) left the game\.?$`)
	triggered = regexp.MustCompile(`^\[(` + name + `): Triggered \[(.*)\](?: \(set value to (-?\d+)\)| \(added (-?\d+) to value\))?\]$`)
)

// Parse returns the event on one line of the log, if there is one.
func Parse(line string) (Event, bool) {
	line = strings.TrimRight(line, "\r\n")
	if len(line) > maxLine {
		return Event{}, false
	}
	// The header is read once, from column 0, and every pattern after it must
	// match the whole message. That is what keeps players' own text harmless.
	head := header.FindStringSubmatch(line)
	if head == nil {
		return Event{}, false
	}
	thread, message := head[1], line[len(head[0]):]
	if message == "Stopping server" { // a signal stops the server from another thread
		return Event{Kind: Stop}, true
	}
	if thread != "Server thread" && thread != "" {
		return Event{}, false
	}
	if m := started.FindStringSubmatch(message); m != nil {
		return Event{Kind: Start, Version: m[1]}, true
	}
	if ready.MatchString(message) {
		return Event{Kind: Ready}, true
	}
	return parseSystemMessage(strings.TrimPrefix(message, "System chat: ")) // the prefix is new in 26.3
}

func parseSystemMessage(message string) (Event, bool) {
	if m := joined.FindStringSubmatch(message); m != nil {
		return Event{Kind: Join, Player: m[1]}, true
	}
	if m := left.FindStringSubmatch(message); m != nil {
		return Event{Kind: Leave, Player: m[1]}, true
	}
	if m := triggered.FindStringSubmatch(message); m != nil {
		return parseTrigger(m[1], m[2], m[3], m[4])
	}
	return parseDeath(message)
}

func parseTrigger(player, objective, set, added string) (Event, bool) {
	ev := Event{Kind: Trigger, Player: player, Objective: objective}
	switch {
	case set != "":
		ev.Op = Set
	case added != "":
		ev.Op = Add
	default:
		ev.Op = Simple
		return ev, true
	}
	value, err := strconv.ParseInt(set+added, 10, 32)
	if err != nil {
		return Event{}, false
	}
	ev.Value = int(value)
	return ev, true
}
