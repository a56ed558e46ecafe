package director_test

import (
	"cmp"
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "chessuhc/director" //nolint:revive // the tests read like the package itself
	"chessuhc/director/cards"
	"chessuhc/internal/lang"
)

const briskSettings = `
game: {episode: 5m, reveal_every: 2m, scouting_from: 1m, landing_immunity: 1s}
border: {shrink_from: 20m, shrink_over: 10m}
`

func TestRandomGamesKeepTheRules(t *testing.T) {
	for set, base := range cardSets(t, briskSettings) {
		t.Run(set, func(t *testing.T) {
			t.Parallel()
			rapid.Check(t, func(t *rapid.T) {
				g := newRandomGame(t, base)
				for range 40 {
					g.step(g.draw())
				}
				g.playOut()
			})
		})
	}
}

// The daemon holds such a change back, but a stored game may meet it after a restart.
func TestCardsThatVanishMidGameBreakNothing(t *testing.T) {
	sets := cardSets(t, briskSettings)
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t, sets[rapid.SampledFrom([]string{"scenarios", "fairy-chess", "werewolf"}).Draw(t, "set")])
		for i := range 30 {
			if i == 15 {
				g.rules = sets["built-in"]
			}
			g.step(g.draw())
		}
	})
}

// randomGame checks every rule that must always hold, after each step.
type randomGame struct {
	t       *rapid.T
	rules   *Rules
	state   State
	players int // the last has no seat at first
	used    map[power]int
	camps   map[int]string // by seat, from the history
}

type power struct {
	seat int
	card string
}

func newRandomGame(t *rapid.T, base *Rules) *randomGame {
	roles := drawRoles(t, base, 3, 8)
	g := &randomGame{t: t, players: len(roles) + 1, used: map[power]int{}, camps: map[int]string{}}
	var events []Event
	g.rules, events = setUp(base, roles, rapid.Uint64().Draw(t, "seed"))
	g.state = after(g.rules, State{}, events[:len(events)-1]...)
	g.step(events[len(events)-1])
	g.step(Joined{Player: uuid(len(roles)), Name: name(len(roles))})
	landing := Advance{Ticks: Second}
	for i := range roles {
		landing.Seen = append(landing.Seen, Sighting{Player: uuid(i), At: drawSpot(t)})
	}
	g.step(landing)
	return g
}

func (g *randomGame) draw() Event {
	t := g.t
	who := func() int { return rapid.IntRange(0, g.players-1).Draw(t, "who") }
	i := who()
	switch rapid.SampledFrom([]string{"power", "time", "power", "death", "walk", "hit", "click", "menu", "link", "host", "trigger"}).Draw(t, "kind") {
	case "power":
		return g.drawClicks(Request{Player: uuid(i), Verb: "menu", Number: 1})
	case "click":
		return g.drawClicks(Use{Player: uuid(i), Aim: uuid(who()), Sneaking: who() == 2, Grounded: true})
	case "menu":
		return g.drawClicks(Request{Player: uuid(i), Verb: rapid.SampledFrom([]string{"watch", "board", "notes", "hud", "journal"}).Draw(t, "menu"), Number: 1})
	case "time":
		return Advance{Ticks: rapid.SampledFrom([]Ticks{1, 31 * Second, 0, 301 * Second, 3600 * Second}).Draw(t, "ticks"), Sky: drawSky(t)}
	case "death":
		return Died{Victim: uuid(i), Killer: uuid(who()), At: drawSpot(t), Kept: rapid.Bool().Draw(t, "kept")}
	case "walk":
		at := rapid.SampledFrom([]Spot{drawSpot(t), {X: -8, Y: SkyFloor + 16, Z: -8}}).Draw(t, "at")
		return Advance{Seen: []Sighting{{Player: uuid(i), At: at, Elsewhere: who() == 2}}}
	case "hit":
		return Hit{Attacker: uuid(i), Victim: uuid(who()), Sword: rapid.Bool().Draw(t, "sword")}
	case "link":
		return rapid.SampledFrom([]Event{Joined{Player: uuid(i), Name: name(i)}, Left{Player: uuid(i)}}).Draw(t, "link")
	case "host":
		return rapid.SampledFrom([]Event{
			Revive{Player: name(i)}, Resume{}, Refund{Player: name(i)}, SetClock{Seconds: 700 * who()}, Pause{},
			Eliminate{Player: name(i)}, Substitute{Player: name(i), With: name(g.players - 1)}, Spectate{Player: name(i)},
			Restarted{}, Start{}, Deal{}, Rematch{}, Stop{},
			Spectate{Player: name(i), Undo: true}, Assign{Player: name(i), Role: "black_pawn"}, Assign{Player: name(i)},
		}).Draw(t, "act")
	}
	verbs := append(g.rules.Verbs(), "")
	number := rapid.OneOf(rapid.IntRange(FirstSeat-1, FirstSeat+g.players), rapid.IntRange(math.MinInt32, math.MaxInt32))
	return Request{Player: uuid(i), Verb: rapid.SampledFrom(verbs).Draw(t, "verb"), Number: number.Draw(t, "number"), Grounded: true}
}

// drawClicks clicks through the menus that ev opens, and returns the first click that does something.
func (g *randomGame) drawClicks(ev Event) Event {
	for range 6 {
		next, intents := Step(g.rules, g.state, ev)
		i := slices.IndexFunc(intents, func(in Intent) bool { _, ok := in.(Show); return ok })
		if i < 0 || next.Revision != g.state.Revision {
			break
		}
		player, menu := intents[i].(Show).To, intents[i].(Show).Menu
		g.checkMenu(menu)
		b := rapid.SampledFrom(menu.Buttons).Draw(g.t, "button")
		ev = Request{Player: player, Verb: b.Verb, Args: b.Args, Stamp: menu.Stamp, Grounded: true}
	}
	return ev
}

// playOut has the first survivor kill all the others, which must end the game.
func (g *randomGame) playOut() {
	g.step(Resume{})
	for round := 0; g.state.Phase == Playing; round++ {
		if round > 100 {
			g.t.Fatalf("the game does not end")
		}
		living := slices.DeleteFunc(slices.Clone(g.state.Seats), func(s Seat) bool { return !s.Alive })
		if len(living) > 1 {
			g.step(Died{Victim: living[len(living)-1].Player, Killer: living[0].Player, At: Spot{Y: 64}})
		}
		g.step(Advance{Ticks: 1})
	}
}

func (g *randomGame) encode(s State) string {
	data, err := json.Marshal(s)
	if err != nil {
		g.t.Fatalf("%v", err)
	}
	return string(data)
}

func (g *randomGame) step(ev Event) {
	t, before, stored := g.t, g.state, g.encode(g.state)
	next, intents := Step(g.rules, before, ev)
	if g.encode(before) != stored {
		t.Fatalf("%#v changed the state that it was given", ev)
	}
	var loaded State
	if err := json.Unmarshal([]byte(stored), &loaded); err != nil {
		t.Fatalf("%v", err)
	}
	if again, same := Step(g.rules, loaded, ev); g.encode(again) != g.encode(next) || !reflect.DeepEqual(intents, same) {
		t.Fatalf("%#v plays otherwise from the stored state", ev)
	}
	g.state = next
	g.checkRevision(ev, before, intents)
	g.checkIntents(ev, before, intents)
	g.checkSeats()
	g.checkStandings()
	g.checkScreens()
	g.checkVictory(ev, before)
}

// durable leaves out what a crash may lose.
func (g *randomGame) durable(s State) string {
	s.Clock, s.Played, s.Unjudged, s.Seats = 0, 0, false, slices.Clone(s.Seats)
	for i := range s.Seats {
		seat := &s.Seats[i]
		seat.Spot, seat.Arena, seat.Adrift = Spot{}, Spot{}, false
		seat.Moved, seat.HitBy, seat.HitAt, seat.Struck, seat.Away = 0, 0, 0, 0, 0
	}
	return g.encode(s)
}

func (g *randomGame) checkRevision(ev Event, before State, intents []Intent) {
	if g.state.Revision == before.Revision && g.durable(g.state) != g.durable(before) {
		g.t.Fatalf("%#v changed the game, but not its revision", ev)
	}
	refused := slices.ContainsFunc(intents, func(in Intent) bool { _, ok := in.(Refuse); return ok })
	if refused && (len(intents) > 1 || g.encode(g.state) != g.encode(before)) {
		g.t.Fatalf("%#v was refused, yet did something", ev)
	}
}

// ownBusiness are the verbs by which the captured and spectators may change something.
var ownBusiness = []string{"hud", "lang", "watch", "notes"}

func (g *randomGame) checkIntents(ev Event, before State, intents []Intent) {
	r, ok := ev.(Request)
	if use, is := ev.(Use); is {
		r, ok = Request{Player: use.Player}, true
	}
	if ok {
		if p, _ := before.Person(r.Player); p.Online && len(intents) == 0 {
			g.t.Fatalf("%#v got no answer", ev)
		}
		if seat, _ := before.SeatOf(r.Player); !seat.Alive && !slices.Contains(ownBusiness, strings.TrimPrefix(r.Verb, ":")) && g.state.Revision != before.Revision {
			g.t.Fatalf("%#v acted, though not alive", ev)
		}
	}
	// A referee's correction gives uses back.
	switch ev.(type) {
	case Refund, Revive, Deal:
		clear(g.used)
	}
	episode := before.Episode
	for _, intent := range intents {
		switch in := intent.(type) {
		case Tell:
			g.checkTell(in)
		case Show:
			g.checkMenu(in.Menu)
		case Sound:
			g.checkSound(in, intents)
		case Refuse:
			g.checkText(in.Reason)
		case Moment:
			episode = g.checkMoment(in, before, episode)
		}
	}
}

func (g *randomGame) checkText(text Text) {
	for _, code := range []string{lang.English, lang.French} {
		if s := lang.Render(code, text); s == "" || strings.Contains(s, lang.Missing) || strings.Contains(s, "<no value>") {
			g.t.Fatalf("%+v reads %q", text, s)
		}
	}
}

// checkMoment counts uses by itself, from the history.
func (g *randomGame) checkMoment(m Moment, before State, episode int) int {
	switch m.Kind {
	case MomentEpisode, MomentPromotion:
		for p := range g.used {
			if m.Number > episode && !g.limit(p.card).PerGame || p.seat == m.Seat {
				delete(g.used, p)
			}
		}
		return cmp.Or(m.Number, episode)
	case MomentDeal, MomentConversion:
		g.camps[m.Seat] = m.Camp
	case MomentPower, MomentScout:
		if before.Seats != nil && !before.Seats[m.Seat-FirstSeat].Alive {
			g.t.Fatalf("the captured acted: %+v", m)
		}
		p := power{m.Seat, m.Card}
		if g.used[p]++; g.limit(m.Card).Count > 0 && g.used[p] > g.limit(m.Card).Count {
			g.t.Fatalf("used too often: %+v", m)
		}
	default:
	}
	return episode
}

func (g *randomGame) limit(card string) cards.Uses {
	if o := g.rules.Cards.Order(card); o != nil {
		return o.Uses
	}
	if c := g.rules.Cards.Countermeasure(card); c != nil {
		return c.Uses
	}
	return cards.Uses{Count: 1} // scouting
}

func (g *randomGame) checkSeats() {
	s, seated, duellists := g.state, map[UUID]bool{}, 0
	for i, seat := range s.Seats {
		if seated[seat.Player] || seat.Role == "" || seat.Number != FirstSeat+i {
			g.t.Fatalf("not one role each: %+v", s.Seats)
		}
		seated[seat.Player] = true
		if seat.Camp != g.camps[seat.Number] {
			g.t.Fatalf("the history has %s in another camp", seat.Name)
		}
		if seat.Spot.Y >= SkyFloor {
			g.t.Fatalf("%s counts as standing on a platform", seat.Name)
		}
		if seat.Alive && s.Phase.Running() && seat.Announced != "" {
			g.t.Fatalf("the role of %s is public", seat.Name)
		}
		if seat.Rival != 0 {
			if duellists++; !seat.Alive || !s.Phase.Running() || s.Seats[seat.Rival-FirstSeat].Rival != seat.Number {
				g.t.Fatalf("%s is in a duel that is over", seat.Name)
			}
		}
	}
	platforms := map[Platform]bool{}
	for _, p := range SceneryOf(g.rules, s).Platforms {
		platforms[p] = true
	}
	if s.Phase != Lobby && 2*len(platforms) != duellists {
		g.t.Fatalf("%d platforms for %d duellists", len(platforms), duellists)
	}
}

func (g *randomGame) checkStandings() {
	for _, st := range Standings(g.rules, g.state) {
		seat, _ := g.state.SeatOf(st.Player)
		switch {
		case st.Hearts < 1, st.Strength < -100, st.Speed < -90, st.Resistance < 0, st.Resistance > 100:
			g.t.Fatalf("out of bounds: %+v", st)
		case st.Live != (seat.Alive && g.state.Phase.Running()),
			g.state.Seats != nil && !seat.Alive && st.Mode != Spectator,
			(g.state.Phase == Idle) != (st.Mode == Free):
			g.t.Fatalf("%v, yet %+v", g.state.Phase, st)
		}
	}
}

func (g *randomGame) checkVictory(ev Event, before State) {
	teams := map[any]bool{}
	for _, seat := range g.state.Seats {
		if camp := g.rules.Cards.Nation(seat.Camp); seat.Alive && camp != nil && camp.WinsAlone {
			teams[seat.Number] = true
		} else if seat.Alive {
			teams[seat.Camp] = true
		}
	}
	if g.state.Phase.Running() && !g.state.Unjudged && len(teams) < 2 {
		g.t.Fatalf("%#v leaves one camp, and no victory to come", ev)
	}
	tick, _ := ev.(Advance)
	if g.state.Phase == Ended && len(teams) > 1 || before.Phase == Playing && tick.Ticks > 0 && len(teams) < 2 && g.state.Phase != Ended {
		g.t.Fatalf("%v with %d camps left", g.state.Phase, len(teams))
	}
}
