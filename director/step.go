// Package director referees Chess UHC: who holds which role, what their cards
// do, which episode is running, and what each player may know.
//
// It opens no socket, reads no clock and starts no goroutine, so the same rules
// and events always replay to the same game. No code in it names a role: it
// plays whatever package cards compiled.
//
// The caller feeds it events through Step, stores the State whenever its
// Revision has gone up, and only then carries out the intents, in order. It
// also keeps the server in line with Standings and SceneryOf, and does so before
// a Heal, since the hearts to fill may be new.
package director

// Step returns the state after ev, and what to do about it. It leaves s
// untouched. An illegal move is not an error: it yields a Tell to the player
// who tried it, or a Refuse to the host.
func Step(r *Rules, s State, ev Event) (State, []Intent) {
	g := &game{State: s.clone(), rules: r}
	g.handle(ev)
	if g.changed {
		g.forgetStrangers()
		g.Revision++
	}
	return g.State, g.intents
}

// game is one step in progress.
type game struct {
	State
	rules   *Rules
	intents []Intent
	changed bool // something happened that must reach the disk

	dealing bool     // keywords start without a word
	dying   []*death // the deaths being resolved, innermost last
	depth   int      // how many cards have set each other off
	cut     bool     // the chain went too deep, and is being unwound
}

func (g *game) handle(ev Event) {
	switch ev := ev.(type) {
	case Advance:
		g.advance(ev)
	case Joined:
		g.join(ev)
	case Left:
		g.leave(ev)
	case Hit:
		g.hit(ev)
	case Died:
		g.died(ev)
	case Request:
		g.request(ev)
	case Restarted:
		g.interrupt(msg("pause.restarted"))
	default:
		if refusal := g.hostAct(ev); refusal != nil {
			g.emit(Refuse{Reason: *refusal})
		}
	}
}

// hostAct carries out an act of the host, or changes nothing and says why.
func (g *game) hostAct(ev Event) *Text {
	switch ev := ev.(type) {
	case Start:
		return g.start()
	case Assign:
		return g.assign(ev)
	case Spectate:
		return g.spectate(ev)
	case Deal:
		return g.deal(ev.Seed)
	case SetClock:
		return g.setClock(ev.Seconds)
	case Stop:
		return g.stop()
	case Pause:
		return g.pause()
	case Resume:
		return g.resume()
	case Revive:
		return g.revive(ev.Player)
	case Eliminate:
		return g.eliminate(ev.Player)
	case Refund:
		return g.refund(ev.Player)
	case Substitute:
		return g.substitute(ev)
	case Rematch:
		return g.rematch()
	}
	return nil
}

// emit adds an intent that may be lost or repeated without harm.
func (g *game) emit(intent Intent) { g.intents = append(g.intents, intent) }

// commit adds an intent that must wait until the state is stored.
func (g *game) commit(intent Intent) {
	g.changed = true
	g.emit(intent)
}

func (g *game) tell(player UUID, tone Tone, text Text) {
	g.emit(Tell{To: Audience{Player: player}, Text: text, Tone: tone})
}

func (g *game) tellHost(text Text) { g.emit(Tell{To: Audience{Host: true}, Text: text}) }

func (g *game) announce(tone Tone, text Text) {
	g.commit(Tell{To: Audience{Everyone: true}, Text: text, Tone: tone})
}

func (g *game) note(m Moment) {
	m.Clock = g.Clock
	g.commit(m)
}

// view returns a fresh look at the game. It is good until the game next changes.
func (g *game) view() *view { return &view{State: &g.State, rules: g.rules} }

// roll returns the next number of the game's generator, which is SplitMix64:
// its whole state is one number, and no release of Go can change its output.
func (g *game) roll() uint64 {
	g.changed = true
	g.Chance += 0x9e3779b97f4a7c15
	return mix(g.Chance)
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// pick returns a number from 0 to n-1.
func (g *game) pick(n int) int { return int(g.roll() % uint64(n)) }
