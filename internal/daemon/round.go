package daemon

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"chessuhc/director"
	"chessuhc/internal/daemon/board"
	"chessuhc/internal/daemon/reconcile"
	"chessuhc/internal/daemon/recorder"
	"chessuhc/internal/daemon/session"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/ui/panel"
	"chessuhc/internal/world/terrain"
)

// round plays one poll to the director. It changes neither the record nor the server, so it can be dropped.
type round struct {
	session.Reading
	rules   *director.Rules
	stored  *session.Stored
	sent    *reconcile.Reconciler
	now     time.Time
	origin  terrain.Origin
	isAdmin func(director.UUID) bool
	cast    recorder.Cast

	game    director.State
	tick    director.Ticks  // the server's, at game.Clock
	steps   []recorder.Step // those that must be stored
	intents []director.Intent
	clicks  []click
	opens   bool // a lobby, which may take the place of another

	// What the server is asked before the round is committed.
	before *protocol.World
	forced []mc.Chunk
	deal   *board.Layout
}

// step feeds the director one event, and returns what that gave.
func (r *round) step(ev director.Event) []director.Intent {
	was := r.game
	now, intents := director.Step(r.rules, was, ev)
	if r.game = now; now.Revision != was.Revision {
		r.steps = append(r.steps, recorder.Step{Was: was, Now: now, Intents: intents})
	}
	r.intents = append(r.intents, intents...)
	return intents
}

// advance moves the clock to the server's tick. Only forward ticks count.
func (r *round) advance(tick director.Ticks, seen []director.Sighting) {
	if tick > r.tick || seen != nil {
		ev := director.Advance{Ticks: max(tick-r.tick, 0), Seen: seen}
		if tick == r.Tick && r.game.Phase.Running() {
			ev.Sky = director.SkyAt(r.Day)
		}
		r.step(ev)
		r.tick = max(tick, r.tick)
	}
}

func (r *round) refuse(player director.UUID, id string) {
	r.intents = append(r.intents, director.Tell{To: director.Audience{Player: player}, Text: director.Say(id), Tone: director.ToneRefusal})
}

// read plays arrivals, the ledger in order, positions, departures, and last the triggers.
func (r *round) read() {
	if r.stored.Bookmark.Landing {
		r.tick = r.Tick
	}
	if r.stored.Bookmark.Restarted {
		r.step(director.Restarted{})
	}
	present := make(map[director.UUID]bool, len(r.Present))
	for _, p := range r.Present {
		present[p.UUID] = true
		if person, _ := r.game.Person(p.UUID); !person.Online || person.Name != p.Name {
			r.step(director.Joined{Player: p.UUID, Name: p.Name})
			r.tellOfCast(p.UUID)
		}
	}
	events := r.stored.Bookmark.Unread(r.Events)
	var who map[int]director.UUID
	if len(events) > 0 {
		who = r.stored.Players.ByID()
	}
	r.readFights(events, who)

	// With events still unread, the clock must not pass them: two deaths of one tick may lie on two pages.
	now := r.Tick
	if r.More {
		now = r.tick
	}
	r.advance(now, r.sightings())
	for _, person := range r.game.People {
		if person.Online && !present[person.Player] {
			r.step(director.Left{Player: person.Player})
		}
	}
	r.readTriggers(events, who)
}

func (r *round) readFights(events []protocol.Event, who map[int]director.UUID) {
	// The pack reports a sword hit twice, as a hit and as a sword.
	bySword := func(e protocol.Event) bool {
		return slices.ContainsFunc(events, func(o protocol.Event) bool {
			return o.Kind == protocol.Sword && o.Who == e.Who && o.By == e.By && o.Tick == e.Tick
		})
	}
	for _, e := range events {
		switch {
		case e.Kind == protocol.Death:
			r.advance(e.Tick, nil)
			if e.At != (director.Spot{}) { // it has none outside the overworld
				e.At = r.origin.ToBoard(e.At)
			}
			r.step(director.Died{Victim: cmp.Or(e.UUID, who[e.Who]), Killer: who[e.By], At: e.At, Kept: e.Kept})
		case e.Kind == protocol.Sword || e.Kind == protocol.Hit && !bySword(e):
			r.advance(e.Tick, nil)
			r.step(director.Hit{Attacker: who[e.By], Victim: who[e.Who], Sword: e.Kind == protocol.Sword})
		}
	}
}

func (r *round) sightings() (seen []director.Sighting) {
	for _, p := range r.Present {
		row := r.Players[r.stored.Players[p.UUID].ID]
		if row.Live && row.Alive && !r.sent.Mail.AwaitsMove(p.UUID, r.Arrived[p.UUID]) {
			seen = append(seen, director.Sighting{Player: p.UUID, At: r.origin.ToBoard(row.At), Elsewhere: !row.Overworld})
		}
	}
	return seen
}

// A poll can find one trigger per verb from each player. Answering them all would keep others waiting.
const triggersPerPoll = 4

func (r *round) readTriggers(events []protocol.Event, who map[int]director.UUID) {
	count := map[int]int{}
	for _, e := range events {
		player := who[e.Who]
		if e.Kind != protocol.Trigger && e.Kind != protocol.Use || player == "" {
			continue
		}
		count[e.Who]++
		stale := r.Stale || r.Arrived[player]
		switch n := count[e.Who]; {
		case stale && n == 1:
			r.refuse(player, "daemon.try_again")
		case stale:
		case n <= triggersPerPoll && e.Kind == protocol.Use:
			first := len(r.intents)
			if r.step(director.Use{Player: player, Aim: who[e.By], Sneaking: e.Sneaking, Grounded: e.Grounded}); e.Sneaking {
				r.offerPanel(player, first)
			}
		case n <= triggersPerPoll:
			r.request(player, e)
		case n == triggersPerPoll+1:
			r.refuse(player, "daemon.slow_down")
		}
	}
}

// request sends one trigger or click to the director, or to the admin panel.
func (r *round) request(player director.UUID, e protocol.Event) {
	req := director.Request{Verb: strings.TrimPrefix(e.Name, mccmd.MenuTrigger+"."), Number: e.Value}
	if e.Name == mccmd.MenuTrigger {
		req.Verb = "menu"
		if e.Value >= reconcile.FirstToken {
			var current bool
			if req, current = r.sent.Menus.Press(player, e.Value, r.now); !current {
				r.refuse(player, "daemon.expired")
				return
			}
		}
	}
	req.Player, req.Grounded = player, e.Grounded
	if req.Verb == panel.VerbAdmin || req.Verb == panel.VerbStructures {
		r.clicks = append(r.clicks, click{admin: player, Input: panel.Input{Verb: req.Verb, Args: req.Args}})
		return
	}
	first := len(r.intents)
	r.step(req)
	other := slices.ContainsFunc(director.Shortcuts()[1:], func(s director.Shortcut) bool { return s.Number == req.Number })
	if req.Verb == "menu" && !other {
		r.offerPanel(player, first)
	}
}

// offerPanel adds the way to the panel to an admin's role card, which is among the intents from first on.
func (r *round) offerPanel(player director.UUID, first int) {
	if r.isAdmin(player) {
		r.intents = append(r.intents[:first], withAdminButton(player, r.intents[first:])...)
	}
}
