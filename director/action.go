package director

import (
	"math"

	"chessuhc/director/cards"
)

// performer holds the parts that cards can act on.
type performer struct {
	*table
	knowledge *knowledge
	bodies    *bodies
	marks     *marks
	mover     *mover
	duels     *duels
	roles     *roles
	deaths    *deaths
	camps     *camps
	arrows    *arrows
}

// deed is an act with its seats looked up.
type deed struct {
	act
	holder, target *Seat // nil for a card of the game, and for an act that is for everyone
}

func (d deed) whole() int { return int(math.Round(d.Amount)) }

// actions carries out each row of the table of actions in package cards.
var actions = map[cards.Action]func(*performer, deed){
	cards.Damage:        func(p *performer, d deed) { p.bodies.damage(d.holder, d.target, d.Amount) },
	cards.Heal:          func(p *performer, d deed) { p.bodies.heal(d.target, d.Amount) },
	cards.AddHearts:     (*performer).addHearts,
	cards.AddKredits:    func(p *performer, d deed) { d.target.addKredits(p.rules, d.whole()) },
	cards.BuffAttack:    (*performer).buff,
	cards.BuffDefense:   (*performer).buff,
	cards.BuffSpeed:     (*performer).buff,
	cards.AddKeyword:    func(p *performer, d deed) { p.marks.store(d.target, d.act, 0) },
	cards.RemoveKeyword: func(p *performer, d deed) { p.marks.removeKeyword(d.target, d.act) },
	cards.ToggleKeyword: func(p *performer, d deed) { p.marks.toggleKeyword(d.target, d.act) },
	cards.Give:          func(p *performer, d deed) { p.bodies.give(d.target, *d.Item) },
	cards.Move:          func(p *performer, d deed) { p.mover.byPower(d.holder, d.target, d.act) },
	cards.Swap:          func(p *performer, d deed) { p.mover.swap(d.holder, d.target) },
	cards.Destroy:       func(p *performer, d deed) { p.deaths.destroy(d.target, d.holder, d.Cause) },
	cards.StartDuel:     func(p *performer, d deed) { p.duels.start(d.holder, d.target) },
	cards.EndDuel:       func(p *performer, d deed) { p.duels.end(d.target, nil) },
	cards.Resurrect:     func(p *performer, d deed) { p.deaths.resurrect(d.target) },
	cards.Promote:       func(p *performer, d deed) { p.roles.promote(d.target, d.Role, d.Cause) },
	cards.Disguise:      func(p *performer, d deed) { p.roles.disguise(d.target, d.Role, d.Cause) },
	cards.Disclose:      func(p *performer, d deed) { p.knowledge.disclose(d.target, d.act) },
	cards.Potion:        func(p *performer, d deed) { p.marks.store(d.target, d.act, d.whole()) },
	cards.PlaySound:     (*performer).playSound,
	cards.Tell:          func(p *performer, d deed) { p.knowledge.tell(d.act) },
	cards.Point:         func(p *performer, d deed) { p.arrows.give(d.target, d.act) },
	cards.Convert:       func(p *performer, d deed) { p.camps.convert(d.target, d.Name, d.Cause) },
	cards.Bind:          func(p *performer, d deed) { p.marks.bind(d.target, d.act) },
	cards.Grant:         func(p *performer, d deed) { p.roles.grant(d.target, d.act) },
	cards.Revoke:        func(p *performer, d deed) { p.roles.grant(d.target, d.act) },
	cards.AddCounter:    func(p *performer, d deed) { p.marks.addCounter(d.target, d.act, d.whole()) },
	cards.ClearCounter:  func(p *performer, d deed) { p.marks.clearCounter(d.target, d.act) },
}

// perform does one act. The captured can be told about, and nothing else.
func (p *performer) perform(a act) {
	d := deed{a, p.seat(a.Holder), p.seat(a.Target)}
	// A stored act can come from a release that has more actions.
	if do := actions[a.Action]; do != nil && (d.target == nil || d.target.Alive || a.Action == cards.Disclose || a.Action == cards.Tell) {
		do(p, d)
	}
}

func (p *performer) addHearts(d deed) {
	p.seat(d.Cause).record(gain{Seat: d.Target, Hearts: p.bodies.addHearts(d.target, d.whole())})
}

func (p *performer) buff(d deed) { p.marks.accumulate(d.target, d.act, d.whole()) }

// playSound gives a streamer a sound that any role might hear, in place of the card's own.
func (p *performer) playSound(d deed) {
	switch {
	case d.target == nil:
		p.out.playTo(Audience{Everyone: true}, sound(d.Name))
	case p.hides(d.target.Player):
		p.out.play(d.target.Player, soundWarning)
	default:
		p.out.play(d.target.Player, sound(d.Name))
	}
}
