package session

import (
	"testing"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
)

func TestWhatBreaksContinuity(t *testing.T) {
	bookmark := Bookmark{World: 7, Stamp: 1, Drifting: Drifting{Tick: 100, Confirmed: at(2, 5)}}
	poll := func(stamp int, tick director.Ticks, online int) protocol.Poll {
		return protocol.Poll{World: 7, Stamp: stamp, Tick: tick, Applied: at(2, 5), Online: online}
	}
	type polls = []protocol.Poll
	for name, c := range map[string]struct {
		reconnected bool
		polls       polls // the last is the one judged
		want        Break
	}{
		"time passes":                           {false, polls{poll(1, 113, 3)}, Unbroken},
		"a reload":                              {false, polls{poll(2, 113, 3)}, Unbroken},
		"a dropped connection":                  {true, polls{poll(1, 113, 3)}, Unbroken},
		"a restart":                             {true, polls{poll(2, 113, 0)}, Restart},
		"a restart seen before its first tick":  {true, polls{poll(1, 113, 0), poll(1, 113, 0), poll(2, 114, 0)}, Restart},
		"a reload once players have been seen":  {true, polls{poll(1, 113, 3), poll(2, 126, 3)}, Unbroken},
		"a reload once time has been seen":      {true, polls{poll(1, 113, 0), poll(1, 126, 0), poll(2, 139, 0)}, Unbroken},
		"a crash that took the clock back":      {false, polls{poll(1, 99, 3)}, Restart},
		"a crash that took back a batch":        {false, polls{{World: 7, Stamp: 1, Tick: 113, Applied: at(2, 4)}}, Restart},
		"another world, whatever else it shows": {true, polls{{World: 8, Stamp: 2}}, NewWorld},
	} {
		var watch continuity
		if c.reconnected {
			watch.connectionLost()
		}
		var got Break
		for _, p := range c.polls {
			got = watch.check(bookmark, p)
		}
		if got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAnEventIsDealtWithOnce(t *testing.T) {
	death := protocol.Event{Key: protocol.Key{N: 1, Tick: 10, Salt: 5}, Kind: protocol.Death}
	hit := protocol.Event{Key: protocol.Key{N: 2, Tick: 11, Salt: 6}, Kind: protocol.Hit}
	afterCrash := protocol.Event{Key: protocol.Key{N: 1, Tick: 10, Salt: 9}, Kind: protocol.Death}
	var b Bookmark
	b.acknowledge([]protocol.Event{death}, 10)
	b.acknowledge([]protocol.Event{hit}, 11)
	if got := b.Unread([]protocol.Event{death, hit, afterCrash}); len(got) != 1 || got[0] != afterCrash {
		t.Errorf("unread: %v", got)
	}
}
