package logwatch

import (
	"strings"
	"testing"
)

const info = "[12:00:00] [Server thread/INFO]: "

func death(message, killer string) Event {
	return Event{Kind: Death, Player: "Mara", Killer: killer, Message: message}
}

func TestEveryLayoutIsRead(t *testing.T) {
	for _, head := range []string{
		info,
		info + "System chat: ",
		"[25Dec2026 12:00:00.123] [Server thread/INFO] [net.minecraft.server.MinecraftServer/]: ",
		"[25déc.2026 12:00:00.123] [Server thread/INFO] [net.minecraft.server.MinecraftServer/]: ",
		"[12:00:00] [Server thread/INFO] [minecraft/DedicatedServer]: ",
		"[12:00:00 INFO]: ",
	} {
		for _, end := range []string{"", "\n", "\r", "\r\n"} {
			line := head + "Mara joined the game" + end
			if got, _ := Parse(line); got != (Event{Kind: Join, Player: "Mara"}) {
				t.Errorf("Parse(%q) = %+v, want a join", line, got)
			}
		}
	}
}

var messages = map[string]Event{
	"Starting minecraft server version 26.3 Snapshot 9": {Kind: Start, Version: "26.3 Snapshot 9"},
	`Done (3,210s)! For help, type "help"`:              {Kind: Ready},
	"Stopping server":                                   {Kind: Stop},
	"Mara (formerly known as Old) joined the game":      {Kind: Join, Player: "Mara"},
	".Mara left the game":                               {Kind: Leave, Player: ".Mara"},
	"[Mara: Triggered [Go Home]]":                       {Kind: Trigger, Player: "Mara", Objective: "Go Home", Op: Simple},
	"[Mara: Triggered [chess] (set value to -7)]":       {Kind: Trigger, Player: "Mara", Objective: "chess", Op: Set, Value: -7},
	"[Mara: Triggered [chess] (added 0 to value)]":      {Kind: Trigger, Player: "Mara", Objective: "chess", Op: Add},
}

func TestMessages(t *testing.T) {
	for message, want := range messages {
		if got, ok := Parse(info + message); !ok || got != want {
			t.Errorf("%q: got %+v, want %+v", message, got, want)
		}
	}
}

func TestTheKillerIsNeverTakenFromAWeaponsName(t *testing.T) {
	for message, killer := range map[string]string{
		"Mara was slain by Teo":                                                        "Teo",
		"Mara was slain by Iron Golem":                                                 "",
		"Mara was killed by magic":                                                     "",
		"Mara was killed by magic using magic":                                         "magic",
		"Mara was killed by magic while trying to escape X":                            "X",
		"Mara was slain by Teo using [x] by Ivo using [y]":                             "Teo",
		"Mara was slain by Teo using [Ivo joined the game]":                            "Teo",
		"Mara was impaled by Teo with [a while fighting B]":                            "Teo",
		"Mara was killed by Teo using [x] while trying to hurt Ivo using [y]":          "Teo",
		"Mara was killed by [x] while trying to hurt Ivo] while trying to hurt Teo":    "Teo",
		"Mara went off with a bang due to a firework fired from [x] by Ivo [y] by Teo": "Teo",
		"Mara was slain by Teo using [showed Ivo that not just the floor is lava]":     "Teo",
		"Mara was slain by x showed Ivo that not just the floor is lava":               "",
		"Teo showed Mara that not just the floor is lava":                              "Teo",
		"Sulfur Cube showed Mara that not just the floor is lava":                      "",
	} {
		if got, _ := Parse(info + message); got != death(message, killer) {
			t.Errorf("%q: got %+v, want Mara killed by %q", message, got, killer)
		}
	}
}

// forgeries are the lines in which a player can place text of their choosing.
func forgeries(text string) []string {
	return []string{
		info + "<Ivo> " + text,
		info + "[Not Secure] <Ivo> " + text,
		info + "System chat: <Ivo> " + text,
		info + "* Ivo " + text,
		info + "[Ivo] " + text,
		info + "Ivo issued server command: /" + text,
		info + "Ivo lost connection: " + text,
		info + "Named entity Wolf['x'/1, l='ServerLevel[world]', x=1.00, y=2.00, z=3.00] died: " + text,
		info + "Villager Villager['x'/1, l='ServerLevel[world]', x=1.00, y=2.00, z=3.00] died, message: '" + text + "'",
		"[12:00:00 INFO]: <Ivo> " + text,
		"[12:00:00] [Server thread/WARN]: " + text,
		"[12:00:00] [Async Chat Thread - #0/INFO]: <Ivo> " + text,
	}
}

func FuzzPlayersCannotForgeEvents(f *testing.F) {
	seeds := []string{"Mara drowned", "Mara was slain by Teo", "Teo showed Mara that not just the floor is lava"}
	for message := range messages {
		seeds = append(seeds, message)
	}
	for _, seed := range seeds {
		f.Add(seed)
		f.Add(info + seed)
		f.Add("]: " + seed)
		f.Add("\u2028" + info + seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, line := range forgeries(text) {
			if ev, ok := Parse(line); ok {
				t.Errorf("Parse(%q) = %+v, want nothing", line, ev)
			}
		}
		line := info + "Mara was slain by Teo using [" + text + "]"
		if ev, ok := Parse(line); ok && (ev.Kind != Death || ev.Player != "Mara" || ev.Killer != "Teo") {
			t.Errorf("Parse(%q) = %+v, want Mara killed by Teo", line, ev)
		}
	})
}

func TestScanCountsLinesPastALongOne(t *testing.T) {
	// The header falls exactly where the reading buffer ends.
	long := strings.Repeat("x", 2*maxLine) + info + "Ivo drowned\n"
	var lines []int
	err := Scan(strings.NewReader(info+"Mara drowned\n"+long+"\n"+info+"Teo drowned"), func(line int, _ Event) bool {
		lines = append(lines, line)
		return true
	})
	if err != nil || len(lines) != 2 || lines[0] != 1 || lines[1] != 4 {
		t.Errorf("got events on lines %v, %v; want 1 and 4", lines, err)
	}
}

func BenchmarkParse(b *testing.B) {
	for name, message := range map[string]string{"chat": "<Ivo> has anyone seen the queen?", "death": "Mara was slain by Teo"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Parse(info + message)
			}
		})
	}
}
