package daemon

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"chessuhc/director"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/ui/panel"
	"chessuhc/internal/world/terrain"
)

// work is one round's outcome. It touches neither the record nor the server, so it can be dropped.
type work struct {
	rules   *director.Rules
	poll    protocol.Poll
	state   director.State
	last    director.State // the latest with a game in play, for the history of one that stops
	tick    director.Ticks // the server's, at state.Clock
	intents []director.Intent
	history store.History
	deaths  []protocol.Key
	clicks  []director.Request
	dealt   *director.Deal

	// What prepare learns from the server.
	before *store.Before
	forced []mc.Chunk
	sites  []terrain.Site
	advice []director.Text // for the host
}

// step feeds the director one event, and returns what that gave.
func (w *work) step(ev director.Event) []director.Intent {
	was := w.state
	state, intents := director.Step(w.rules, was, ev)
	w.state = state
	if was.Phase.Running() {
		w.last = was
	}
	if deal, is := ev.(director.Deal); is && state.Game != was.Game {
		w.dealt, w.history = &deal, store.History{Fresh: true}
	}
	w.note(was, intents)
	w.intents = append(w.intents, intents...)
	return intents
}

// advance moves the clock to the server's tick. Only forward ticks count.
func (w *work) advance(tick director.Ticks, seen []director.Sighting) {
	if tick > w.tick || seen != nil {
		w.step(director.Advance{Ticks: max(tick-w.tick, 0), Seen: seen})
		w.tick = max(tick, w.tick)
	}
}

func (w *work) tell(player director.UUID, id string) {
	w.intents = append(w.intents, director.Tell{To: director.Audience{Player: player}, Text: director.Say(id), Tone: director.ToneRefusal})
}

// read plays a poll to the director: arrivals, the ledger in order, positions, departures, and last the triggers.
func (d *Daemon) read(poll protocol.Poll, online []protocol.Player) *work {
	r := d.record
	w := &work{rules: d.rules, poll: poll, state: r.Game, tick: r.Link.Tick}
	if r.Link.Restarted {
		w.step(director.Restarted{})
	}
	present := make(map[director.UUID]bool, len(online))
	for _, p := range online {
		present[p.UUID] = true
		if person, _ := w.state.Person(p.UUID); !person.Online || person.Name != p.Name {
			w.step(director.Joined{Player: p.UUID, Name: p.Name})
		}
	}
	events := slices.DeleteFunc(slices.Clone(poll.Events), func(e protocol.Event) bool {
		return slices.Contains(r.Link.Page, e.Key) || e.Kind == protocol.Death && slices.Contains(r.Link.Deaths, e.Key)
	})
	var who map[int]director.UUID
	if len(events) > 0 {
		who = d.uuids()
	}
	w.readFights(events, who)

	// With events still unread, the clock must not pass them: two deaths of one tick may lie on two pages.
	now := poll.Tick
	if poll.More {
		now = w.tick
	}
	w.advance(now, d.sightings(poll, online))
	for _, person := range w.state.People {
		if person.Online && !present[person.Player] {
			w.step(director.Left{Player: person.Player})
		}
	}
	d.readTriggers(w, events, who)
	return w
}

func (w *work) readFights(events []protocol.Event, who map[int]director.UUID) {
	// The pack reports a sword hit twice, as a hit and as a sword.
	twin := func(e protocol.Event, kind string) bool {
		return slices.ContainsFunc(events, func(o protocol.Event) bool {
			return o.Kind == kind && o.Who == e.Who && o.By == e.By && o.Tick == e.Tick
		})
	}
	for _, e := range events {
		switch {
		case e.Kind == protocol.Death:
			w.advance(e.Tick, nil)
			w.deaths = append(w.deaths, e.Key)
			w.step(director.Died{Victim: cmp.Or(e.UUID, who[e.Who]), Killer: who[e.By], At: e.At, Kept: e.Kept})
		case e.Kind == protocol.Sword || e.Kind == protocol.Hit && !twin(e, protocol.Sword):
			w.advance(e.Tick, nil)
			w.step(director.Hit{Attacker: who[e.By], Victim: who[e.Who], Sword: e.Kind == protocol.Sword})
		}
	}
}

func (d *Daemon) sightings(poll protocol.Poll, online []protocol.Player) []director.Sighting {
	var seen []director.Sighting
	for _, p := range online {
		row := poll.Players[d.record.Players[p.UUID].ID]
		if row.Live && row.Alive && !d.awaitsMove(p.UUID) {
			seen = append(seen, director.Sighting{Player: p.UUID, At: row.At, Elsewhere: !row.Overworld})
		}
	}
	return seen
}

// A poll can find one trigger per verb from each player. Answering them all would keep others waiting.
const triggersPerPoll = 4

func (d *Daemon) readTriggers(w *work, events []protocol.Event, who map[int]director.UUID) {
	count := map[int]int{}
	for _, e := range events {
		player := who[e.Who]
		if e.Kind != protocol.Trigger || player == "" {
			continue
		}
		count[e.Who]++
		stale := d.contact.missed || d.player(player).arrived
		switch n := count[e.Who]; {
		case stale && n == 1:
			w.tell(player, "daemon.try_again")
		case stale:
		case n <= triggersPerPoll:
			d.request(w, player, e)
		case n == triggersPerPoll+1:
			w.tell(player, "daemon.slow_down")
		}
	}
}

// request sends one trigger or click to the director, or to the admin panel.
func (d *Daemon) request(w *work, player director.UUID, e protocol.Event) {
	req := director.Request{Verb: strings.TrimPrefix(e.Name, mccmd.MenuTrigger+"."), Number: e.Value}
	if e.Name == mccmd.MenuTrigger {
		req.Verb = "menu"
		if e.Value >= firstToken {
			var current bool
			if req, current = d.buttons.press(player, e.Value, time.Now()); !current {
				w.tell(player, "daemon.expired")
				return
			}
		}
	}
	req.Player, req.Grounded = player, e.Grounded
	if req.Verb == panel.VerbAdmin || req.Verb == panel.VerbStructures {
		w.clicks = append(w.clicks, req)
		return
	}
	first := len(w.intents)
	w.step(req)
	if req.Verb == "menu" && d.isAdmin(player) {
		w.intents = append(w.intents[:first], withAdminButton(player, w.intents[first:])...)
	}
}
