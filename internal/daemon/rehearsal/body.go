package rehearsal

import (
	"context"
	"fmt"
	"math"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/protocol"
)

// guardTicks outlasts the moment after a blow in which the next does not count.
const guardTicks = 11

func near(a, b, within float64) bool { return math.Abs(a-b) <= within }

// hearts raises the maximum, and then wounds and heals as cards do.
func hearts(ctx context.Context, r *run) probe.Result {
	st := playing
	st.Hearts = 12
	r.send(ctx, r.tell("wounds"))
	r.ready(ctx, st)
	full := r.health(ctx)
	r.send(ctx, r.deliver(mccmd.Hurt(3, 0)))
	hurt := r.health(ctx)
	r.send(ctx, r.deliver(mccmd.Heal(2)[0]))
	r.pass(ctx, 3)
	if healed := r.health(ctx); full != 12 || hurt != 9 || healed != 11 {
		return failed("12 hearts, a wound of 3 and a heal of 2 should leave 12, 9 and 11; they left %g, %g and %g", full, hurt, healed)
	}
	if polled := r.row().Health; polled != 22 {
		return failed("the poll reads %g hearts, not 11", float64(polled)/2)
	}
	return passed("12 hearts, a wound of 3 and a heal of 2 left 11")
}

// resistance deals one full cycle of the levels that the pack alternates to make 15%.
func resistance(ctx context.Context, r *run) probe.Result {
	const percent, blows, each = 15, 4, 2.0
	st := playing
	st.Resistance = percent
	r.ready(ctx, st)
	before := r.health(ctx)
	for range blows {
		r.pass(ctx, guardTicks)
		r.send(ctx, one(r.as(fmt.Sprintf("damage @s %g minecraft:generic", 2*each))))
	}
	lost := before - r.health(ctx)
	if spared := 100 * (1 - lost/(blows*each)); !near(spared, percent, 1) {
		return failed("%d%% spared the player %.0f%% of %d blows", percent, spared, blows)
	}
	return passed("%d%% took %g hearts of damage down to %.1f", percent, blows*each, lost)
}

// swordHit has the player strike themselves, which is the one way to see a hit between players with only one.
func swordHit(ctx context.Context, r *run) probe.Result {
	r.ready(ctx, playing)
	r.send(ctx, one(r.as("item replace entity @s weapon.mainhand with "+plainSword)))
	r.pass(ctx, guardTicks)
	r.forget(ctx)
	r.send(ctx, together(one(r.as("item replace entity @s weapon.mainhand with "+plainSword), r.as("damage @s 1 minecraft:player_attack by @s"))))
	r.pass(ctx, 2)
	hit, seen := r.event(protocol.Hit)
	switch _, sword := r.event(protocol.Sword); {
	case !seen || hit.By != r.id:
		result := failed("a blow from a player left no event with its attacker")
		result.Fix = "see that PvP is on, and that neither a plugin nor the player's team forbids it; otherwise " + usualFix
		return result
	case !sword:
		return failed("a blow with a sword was not told from any other")
	}
	return passed("")
}

// golem is the player's target, since it is hurt alike on every difficulty and version.
const golem = "minecraft:iron_golem"

func (r *run) theGolem() string { return "@e[type=" + golem + ",tag=cu.golem,limit=1]" }

// summonGolem puts a new one three blocks from the player, turns them to it, and reports whether it is there.
func (r *run) summonGolem(ctx context.Context) bool {
	at := r.stage.spot()
	r.send(ctx, one(protocol.Command{Text: "tag @e[tag=cu.golem] remove cu.golem"}), r.stage.sweep(), one(
		protocol.Command{Text: fmt.Sprintf(`summon %s %.1f %.1f %.1f {NoAI:1b,Tags:["cu.golem"]}`, golem, at.X, at.Y, at.Z+3)},
		r.as("tp @s ~ ~ ~ 0 0")))
	return r.golemLife(ctx) > 0
}

// golemLife is in points.
func (r *run) golemLife(ctx context.Context) float64 {
	return float64(r.measure(ctx, "data get entity "+r.theGolem()+" Health 1000")[0]) / 1000
}

func noGolem() probe.Result {
	return failed("no iron golem could be summoned as a target; a plugin may keep mobs away from the world spawn")
}

// strength reads the attribute with and without +15%, and then weighs a real blow.
func strength(ctx context.Context, r *run) probe.Result {
	const percent, sword, fist, critical = 15, 6.0, 1.0, 1.5
	const factor = 1 + percent/100.0
	strong := playing
	strong.Strength = percent
	r.ready(ctx, playing, cards.Item{ID: plainSword, Count: 1})
	damage := r.attribute("attack_damage")
	r.send(ctx, together(one(r.gauge(0, damage)), r.stand(strong), one(r.gauge(1, damage))))
	if n := r.gauges(ctx, 2); !near(float64(n[1]), factor*float64(n[0]), 2) || n[0] == 0 {
		return failed("+%d%% took the attack damage from %g to %g", percent, float64(n[0])/1000, float64(n[1])/1000)
	}
	if !r.fits(strong) {
		return failed("the audit does not read the modifier back")
	}
	if !r.summonGolem(ctx) {
		return noGolem()
	}
	life := r.golemLife(ctx)
	// A slow link can see two blows as one, so a wrong figure gets more tries.
	return r.thrice(ctx, func() (probe.Result, bool) {
		var dealt float64
		result, answered := r.ask(ctx, r.tell("strength"), byItem, func() bool {
			now := r.golemLife(ctx)
			dealt, life = life-now, now
			return dealt > 0
		})
		if !answered {
			return result, false
		}
		for _, plain := range []float64{sword, critical * sword, fist, critical * fist} {
			if near(dealt, factor*plain, 0.02) {
				return passed("+%d%% took a blow of %g to %.2f", percent, plain, dealt), false
			}
		}
		return failed("with +%d%% an iron sword should deal %.2f, and dealt %.2f", percent, factor*sword, dealt), true
	})
}

// die kills the player on the stage, and returns the pack's event once they have respawned.
func (r *run) die(ctx context.Context) (death protocol.Event, problem string) {
	r.pass(ctx, 3*director.Second+guardTicks) // nothing hurts a player who has just respawned
	r.forget(ctx)
	r.send(ctx, together(one(r.gauge(0, carried("*")), r.as("kill @s"))))
	if !r.until(ctx, serverWait, func() (seen bool) { death, seen = r.event(protocol.Death); return seen }) {
		return death, "the death left no event"
	}
	if distance(death.At, r.stage.spot()) > 12 {
		return death, "the death was not noted where it happened"
	}
	if !r.until(ctx, serverWait, func() bool { return r.row().Alive }) {
		return death, "the player did not respawn at once"
	}
	return death, ""
}

// remains counts, after die, the items that the player had, those that they have, and those on the stage.
func (r *run) remains(ctx context.Context) (had, has, dropped int) {
	r.send(ctx, one(r.gauge(1, carried("*")), r.gauge(2, "execute in minecraft:overworld if items entity "+r.stage.entities("minecraft:item")+" contents *")))
	n := r.gauges(ctx, 3)
	return n[0], n[1], n[2]
}

// mortal is what the player carries to their deaths: something worn, something held and a stack.
var mortal = []cards.Item{{ID: "minecraft:iron_helmet", Count: 1}, {ID: plainSword, Count: 1}, {ID: "minecraft:arrow", Count: 16}}

// secondLife is a death that a card undoes: nothing falls, nobody sees a spectator, and the player comes back.
func secondLife(ctx context.Context, r *run) probe.Result {
	st := playing
	st.Item, st.MayRise, st.KeepItems = false, true, true
	r.send(ctx, r.tell("second_life"), r.stage.sweep())
	r.ready(ctx, st, mortal...)
	death, problem := r.die(ctx)
	if problem != "" {
		return failed("%s", problem)
	}
	mode := r.row().Mode
	st.MayRise, st.KeepItems = false, false
	r.send(ctx, r.stand(st), r.deliver(mccmd.Move(r.stage.spot())))
	r.pass(ctx, director.Second)
	switch had, has, _ := r.remains(ctx); {
	case !death.Kept || has != had || had == 0:
		return failed("the player came back with %d of %d items", has, had)
	case mode == director.Spectator:
		return failed("the player was shown as a spectator in between")
	case !r.fits(st) || distance(r.row().At, r.stage.spot()) > 12:
		return failed("the player was not brought back into play")
	}
	return passed("the player came back with every item")
}

// deathAndDrops is a capture: the pack makes a spectator of the player, and drops all that they carry.
func deathAndDrops(ctx context.Context, r *run) probe.Result {
	st := playing
	st.Item = false
	r.send(ctx, r.tell("death"), r.stage.sweep())
	r.ready(ctx, st, mortal...)
	if _, problem := r.die(ctx); problem != "" {
		return failed("%s", problem)
	}
	had, has, dropped := r.remains(ctx)
	switch {
	case dropped < had || had == 0:
		return failed("%d of the player's %d items fell", dropped, had)
	case has > 0:
		return failed("the player kept %d items", has)
	case r.row().Mode != director.Spectator:
		return failed("the player did not become a spectator")
	}
	return passed("%d items fell, and the player became a spectator", had)
}
