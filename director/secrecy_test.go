package director_test

import (
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	. "chessuhc/director" //nolint:revive // the tests read like the package itself
)

// Two games differ only in the roles and camps of everyone but player 0. Nothing
// that a rule would show player 0 happens in them: no reveal, no capture, no
// power aimed at them. All else does, and they must hear and see the same in both:
// chat, sounds, menus, the item and the HUD, apart from their own figures if those
// are shown. So must a spectator.
func TestHiddenRolesChangeNothingThatAPlayerHears(t *testing.T) {
	sets := cardSets(t, "game: {reveal_every: 0s, scouting_from: 0s, landing_immunity: 0s}\nabsence: {limit: 99h, in_combat: 99h}")
	for _, set := range []string{"built-in", "werewolf"} {
		t.Run(set, func(t *testing.T) {
			t.Parallel()
			compareTwoGames(t, sets[set])
		})
	}
}

func compareTwoGames(t *testing.T, base *Rules) {
	rapid.Check(t, func(t *rapid.T) {
		const players = 7
		base := *base
		base.ShowEffects = rapid.Bool().Draw(t, "show effects")
		roles := drawRoles(t, &base, players, players)
		others := drawRoles(t, &base, players, players)
		others = append(others[:1], rapid.Permutation(others[1:]).Draw(t, "others")...)
		others[0] = roles[0]
		if knowsAllies(&base, roles[0]) {
			// Teammates are no secret from them.
			for i := range roles {
				if knowsAllies(&base, roles[i]) || knowsAllies(&base, others[i]) {
					others[i] = roles[i]
				}
			}
		}
		games := [2]*overheard{overhear(&base, roles), overhear(&base, others)}
		if games[1].state.Phase != Playing {
			t.Skip("one camp")
		}
		for i := range players {
			landing := Advance{Seen: []Sighting{{Player: uuid(i), At: drawSpot(t)}}}
			games[0].step(landing)
			games[1].step(landing)
		}
		for range 50 {
			script := drawUnseen(t, &base, players)
			before := [2]overheard{*games[0], *games[1]}
			games[0].play(script)
			games[1].play(script)
			if games[0].rightlyLearned(before[0].state) || games[1].rightlyLearned(before[1].state) {
				games = [2]*overheard{&before[0], &before[1]}
			}
		}
		if !reflect.DeepEqual(games[0].heard, games[1].heard) {
			t.Fatalf("player 0 or the spectator can tell the games apart:\n%s", cmp.Diff(games[0].heard, games[1].heard))
		}
	})
}

// What a power then does is for its card to show. Whether it is refused or spent must tell nothing.
func TestARefusalNeverRestsOnTheTargetsSecret(t *testing.T) {
	sets := cardSets(t, "")
	for _, user := range sets["werewolf"].Cards.Roles() {
		base := sets["werewolf"]
		if role, err := sets["built-in"].Cards.FindRole(user.ID); err == nil {
			base, user = sets["built-in"], role
		}
		for _, order := range user.Unit.Orders {
			spent := map[bool]bool{}
			for _, target := range base.Cards.Roles() {
				r, s := dealt(t, base, []string{user.ID, target.ID, "white_queen", "black_pawn"}, inARow)
				inDuel := after(r, s, Request{Player: uuid(2), Verb: "duel", Number: FirstSeat + 1})
				if inDuel.Seats[1].Rival == 0 {
					t.Fatal("the duel did not start")
				}
				for _, s := range []State{s, inDuel} {
					s = after(r, s, Advance{Sky: Night})
					next := after(r, s, Request{Player: uuid(0), Verb: order.ID, Number: FirstSeat + 1, Grounded: true})
					spent[next.Revision != s.Revision] = true
				}
			}
			if len(spent) != 1 {
				t.Errorf("%s is refused for some targets and not for others", order.ID)
			}
		}
	}
}

func knowsAllies(r *Rules, id string) bool {
	role, _ := r.Cards.FindRole(id)
	return role.Nation.KnowsAllies
}

const spectator = 99

// overheard is a game, and all that reaches player 0, who is also the host, or the spectator.
type overheard struct {
	rules *Rules
	state State
	heard []any
}

func overhear(base *Rules, roles []string) *overheard {
	r, events := setUp(base, roles, 7)
	g := &overheard{rules: r}
	chapel := Landmark{Name: map[string]string{"en": "Chapel"}}
	for _, ev := range append(events, Landmarks{List: []Landmark{chapel}}, Joined{Player: uuid(spectator), Name: name(spectator)}) {
		g.step(ev)
	}
	return g
}

func (g *overheard) step(ev Event) (intents []Intent) {
	g.state, intents = Step(g.rules, g.state, ev)
	for _, intent := range intents {
		var to UUID
		switch in := intent.(type) {
		case Tell:
			if to = in.To.Player; in.To.Everyone || in.To.Host {
				to = uuid(0)
			}
		case Sound:
			if to = in.To.Player; in.To.Everyone {
				to = uuid(0)
			}
		case Refuse:
			to = uuid(0)
		case Show:
			if to = in.To; g.rules.ShowEffects {
				in.Menu.Lines = slices.DeleteFunc(slices.Clone(in.Menu.Lines), func(line Text) bool { return line.ID == "game.card.figures" })
				intent = in
			}
		case Move:
			to = in.Player
		case Give:
			to = in.Player
		case Heal:
			to = in.Player
		}
		if to == uuid(0) || to == uuid(spectator) {
			g.heard = append(g.heard, intent)
		}
	}
	return intents
}

// rightlyLearned says whether a rule has shown player 0 a secret since an earlier state: by
// a capture or a death undone, as after a vote, or by a change in a camp that they know.
func (g *overheard) rightlyLearned(earlier State) bool {
	own := g.state.Seats[0].Camp
	for i, seat := range g.state.Seats {
		was := earlier.Seats[i]
		if !seat.Alive || seat.Adrift && !was.Adrift || (seat.Camp == own) != (was.Camp == own) && g.rules.Cards.Nation(own).KnowsAllies {
			return true
		}
	}
	return g.state.Phase == Ended
}

// look notes what the two are shown without asking, and what anyone can see that others carry.
func (g *overheard) look() {
	for _, st := range Standings(g.rules, g.state) {
		g.heard = append(g.heard, st.Item, st.Glowing)
		if d := &st.HUD.Details; g.rules.ShowEffects {
			d.Strength, d.Speed, d.Resistance = 0, 0, 0
		}
		if st.Player == uuid(0) || st.Player == uuid(spectator) {
			g.heard = append(g.heard, st.HUD, st.Watching, st.Potions)
		}
	}
}

// press opens a menu and presses its nth button, so many times in a row.
type press struct {
	player UUID
	verb   string
	nth    []int
}

func (g *overheard) press(p press) {
	intents := g.step(Request{Player: p.player, Verb: p.verb, Number: 1})
	for _, n := range p.nth {
		if len(intents) == 0 {
			return // they are offline
		}
		if show, ok := intents[0].(Show); ok {
			b := show.Menu.Buttons[n%len(show.Menu.Buttons)]
			if b.Verb == "menu" {
				return // which leads on to powers
			}
			intents = g.step(Request{Player: p.player, Verb: b.Verb, Args: b.Args, Stamp: show.Menu.Stamp})
		}
	}
}

// everyPower is one player trying each power that there is, on one target and with one façade.
type everyPower struct {
	player UUID
	target int
	facade string
}

func (g *overheard) play(script any) {
	switch p := script.(type) {
	case everyPower:
		g.tryPowers(p)
	case press:
		g.press(p)
	case Event:
		g.step(p)
	}
	g.look()
}

func (g *overheard) tryPowers(p everyPower) {
	for _, o := range g.rules.Cards.Orders {
		g.answer(p, g.step(Request{Player: p.player, Verb: o.ID, Number: 1, Grounded: true}))
	}
}

// answer clicks p's target or façade. If a second player is wanted, it takes the last on offer but player 0.
func (g *overheard) answer(p everyPower, intents []Intent) {
	for _, intent := range intents {
		show, _ := intent.(Show)
		for _, b := range slices.Backward(show.Menu.Buttons) {
			if (slices.Contains(b.Args, strconv.Itoa(p.target)) || slices.Contains(b.Args, p.facade)) && !slices.Contains(b.Args, strconv.Itoa(FirstSeat)) {
				g.answer(p, g.step(Request{Player: p.player, Verb: b.Verb, Args: b.Args, Stamp: show.Menu.Stamp, Grounded: true}))
				break
			}
		}
	}
}

func drawUnseen(t *rapid.T, r *Rules, players int) any {
	anyone := func() int { return rapid.IntRange(0, players-1).Draw(t, "anyone") }
	other := rapid.IntRange(1, players-1).Draw(t, "other")
	verbs := append(r.Cards.Verbs(), "menu", "role", "position", "player", "help", "hud")
	browse := func(player int) press {
		verb := rapid.SampledFrom([]string{"board", "journal", "notes", "watch"}).Draw(t, "menu")
		return press{uuid(player), verb, rapid.SliceOfN(rapid.IntRange(0, 63), 1, 2).Draw(t, "buttons")}
	}
	aim := uuid(1 + other%(players-1))
	if r.Cards.Order("vote") != nil {
		aim = "" // for a player with no other power the click is a vote, which they mean to be heard
	}
	return rapid.SampledFrom([]any{
		everyPower{uuid(other), FirstSeat + 1 + other%(players-1), rapid.SampledFrom(r.Cards.Units).Draw(t, "facade").ID},
		everyPower{player: uuid(0)},
		browse(0), browse(spectator), browse(other),
		Use{Player: uuid(0), Sneaking: other == 1, Grounded: true},
		Use{Player: uuid(other), Aim: aim, Grounded: true},
		Request{Player: uuid(other), Verb: "position", Number: FirstSeat + anyone()},
		Request{Player: uuid(0), Verb: "menu", Number: 1},
		Request{Player: uuid(0), Verb: rapid.SampledFrom(verbs).Draw(t, "verb"), Number: rapid.SampledFrom([]int{1, FirstSeat, 7}).Draw(t, "number")},
		Advance{Ticks: rapid.SampledFrom([]Ticks{Second, 61 * Second, 600 * Second}).Draw(t, "ticks"), Sky: drawSky(t)},
		Advance{Seen: []Sighting{{Player: uuid(anyone()), At: drawSpot(t)}}},
		Hit{Attacker: uuid(anyone()), Victim: uuid(anyone()), Sword: true},
		Joined{Player: uuid(other), Name: name(other)},
		Left{Player: uuid(other)},
		Refund{Player: name(other)},
		Revive{Player: name(other)},
		Spectate{Player: name(other)},
		Resume{},
		Pause{},
	}).Draw(t, "event")
}
