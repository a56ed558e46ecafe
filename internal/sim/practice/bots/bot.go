// Package bots plays a free-for-all on the practice server. A bot knows no
// rules: it sees what a [Body] shows it, wanders, picks fights more and more
// often, and presses buttons at random.
package bots

import (
	"math"
	"math/rand/v2"
)

// Point is a place in the world.
type Point struct{ X, Y, Z float64 }

func (a Point) to(b Point) float64 {
	return math.Sqrt((a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) + (a.Z-b.Z)*(a.Z-b.Z))
}

func (a Point) bearing(b Point) float64 { return math.Atan2(b.Z-a.Z, b.X-a.X) }

// Other is another player, as anyone can see them.
type Other interface {
	Position() Point
	// Present is false once they are dead, gone or a spectator.
	Present() bool
	// Wounds counts the blows that have cost them health.
	Wounds() int
}

// Senses is what a bot knows of itself.
type Senses struct {
	Position Point
	Health   float64 // as a share of the maximum
	Wounds   int
	Equipped bool  // it has been given something, so a game is on
	HasItem  bool  // the power item is in its hotbar
	Attacker Other // who hit it lately, if anyone
	Centre   Point // of the world border
	Margin   float64
	Menus    int // how many it has been shown
	Buttons  int // in the latest
}

// Body is a bot's player.
type Body interface {
	Sense() Senses
	// Nearest returns the closest player that accept allows, or nil.
	Nearest(accept func(Other) bool) Other
	// Walk moves one tick's way, at a share of walking speed, and reports whether the way was clear.
	Walk(east, south float64, bold bool) bool
	Strike(Other)
	Shoot(Other)
	Eat()
	// Use right-clicks with the power item, at a player or, if that is nil, at nobody.
	Use(target Other, sneaking bool)
	Type(line string)
	Click(button int)
}

const (
	second = 20
	minute = 60 * second

	thinkEvery = 4 // ticks
	// Fights are spread over this much of a game; after it no bot rests.
	calm = 14 * minute
)

// Bot is one player's mind.
type Bot struct {
	body     Body
	chance   *rand.Rand
	walkOnly bool

	now     int // ticks lived
	age     int // ticks since it was equipped
	last    Senses
	legs    legs
	fighter fighter
	reader  reader
	user    user
}

// New returns a bot. One that only walks neither fights nor types.
func New(body Body, seed uint64, walkOnly bool) *Bot {
	b := &Bot{body: body, chance: rand.New(rand.NewPCG(seed, 0)), walkOnly: walkOnly}
	b.now = b.chance.IntN(thinkEvery)
	b.reader.nextLook = b.between(10*second, 2*minute)
	b.calmDown()
	return b
}

func (b *Bot) between(low, high int) int { return low + b.chance.IntN(max(1, high-low)) }

// Tick plays one tick of a bot that is alive and not a spectator.
func (b *Bot) Tick() {
	if b.now++; b.now%thinkEvery == 0 {
		b.think()
	}
	b.step()
}

func (b *Bot) think() {
	now := b.body.Sense()
	moved, hurt := now.Position.to(b.last.Position) > 16, now.Wounds > b.last.Wounds
	if b.age += thinkEvery; !now.Equipped {
		b.age = 0
	}
	b.last = now
	if b.walkOnly {
		b.wander()
		return
	}
	if !b.fight() {
		b.wander()
	}
	// Late in a game bots go without powers half the time, or two who shield themselves would never finish.
	if b.age < 2*calm || b.age/calm%2 == 1 {
		b.use()
		b.read(moved, hurt)
	}
}

// legs is where a bot is going.
type legs struct {
	east, south float64 // as shares of walking speed
	turnAt      int
	detourUntil int
	blocked     int // grows with each bump, and fades
}

func (b *Bot) head(angle, pace float64) {
	if b.now >= b.legs.detourUntil {
		b.legs.east, b.legs.south = pace*math.Cos(angle), pace*math.Sin(angle)
	}
}

func (b *Bot) wander() {
	switch {
	case b.last.Margin < 8:
		b.head(b.last.Position.bearing(b.last.Centre), 1)
		b.legs.turnAt = b.now + 5*second
	case b.now >= b.legs.turnAt:
		b.head(2*math.Pi*b.chance.Float64(), 1)
		b.legs.turnAt = b.now + b.between(5*second, 30*second)
	}
}

// step sidesteps what is in the way, and goes over it if that keeps failing.
func (b *Bot) step() {
	l := &b.legs
	if l.east == 0 && l.south == 0 {
		return
	}
	if b.body.Walk(l.east, l.south, l.blocked > 3*second) {
		l.blocked = max(0, l.blocked-1)
		return
	}
	l.blocked, l.detourUntil = min(l.blocked+2*second, 10*second), 0
	b.head(math.Atan2(l.south, l.east)+math.Pi*(b.chance.Float64()*1.4-0.7), 1)
	l.detourUntil = b.now + b.between(second/2, second)
}
