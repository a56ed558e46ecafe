package bots

const (
	reach    = 3
	sprint   = 1.3
	patience = 8 // blows that do nothing before a bot gives up
)

// fighter is a bot's part in fights.
type fighter struct {
	target  Other
	since   int           // when it took on the target
	wounds  int           // the target's, when last seen to grow
	futile  int           // blows since then
	spared  map[Other]int // until when
	huntAt  int           // the age at which it next goes looking
	swingAt int
	shootAt int
	eatAt   int
}

func (b *Bot) calmDown() { b.fighter = fighter{huntAt: b.between(3*minute, calm+2*minute)} }

// fight reports whether the bot is after someone.
func (b *Bot) fight() bool {
	f := &b.fighter
	if b.age == 0 {
		b.calmDown()
		return false
	}
	if b.last.Health < 0.5 && b.now >= f.eatAt {
		b.body.Eat()
		f.eatAt, f.swingAt = b.now+b.between(8*second, 20*second), b.now+32
	}
	if f.target != nil && (!f.target.Present() || f.futile >= patience || b.now-f.since > 4*minute) {
		b.breakOff()
	}
	b.choose()
	if f.target != nil {
		b.engage()
	}
	return f.target != nil
}

// breakOff ends a fight. The rest that follows gets shorter as the game goes on.
func (b *Bot) breakOff() {
	f := &b.fighter
	if f.target.Present() {
		if f.spared == nil {
			f.spared = map[Other]int{}
		}
		f.spared[f.target] = b.now + b.between(20*second, minute)
	}
	f.target, f.huntAt = nil, b.age+b.between(0, calm-b.age)
}

func (b *Bot) fair(o Other) bool { return o.Present() && b.now >= b.fighter.spared[o] }

// choose answers a blow at once, and else looks for the nearest player once a second while hunting.
func (b *Bot) choose() {
	f, next := &b.fighter, b.last.Attacker
	if next == nil || !b.fair(next) {
		if next = nil; b.age >= min(f.huntAt, calm) && b.now%second < thinkEvery {
			next = b.body.Nearest(b.fair)
		}
	}
	if next != nil && next != f.target {
		f.target, f.since, f.wounds, f.futile = next, b.now, next.Wounds(), 0
	}
}

func (b *Bot) engage() {
	f := &b.fighter
	here, there := b.last.Position, f.target.Position()
	distance := here.to(there)
	if wounds := f.target.Wounds(); wounds != f.wounds {
		f.wounds, f.futile = wounds, 0
	}
	if distance > reach-1 {
		b.head(here.bearing(there), sprint)
	} else {
		b.head(0, 0)
	}
	switch {
	case distance <= reach && b.now >= f.swingAt:
		b.body.Strike(f.target)
		f.swingAt = b.now + b.between(12, 24)
		f.futile++
	case distance > reach && distance < 30 && b.now >= f.shootAt:
		b.body.Shoot(f.target)
		f.shootAt = b.now + b.between(3*second, 10*second)
	}
}
