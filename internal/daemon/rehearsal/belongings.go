package rehearsal

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/protocol"
)

// snapshot copies all of the player's NBT under a name. It is compared on the server, and never printed.
func (r *run) snapshot(name string) []protocol.Command {
	return one(r.as(fmt.Sprintf("data modify %s.%s set from entity @s", scratch, name)))
}

func (r *run) save(ctx context.Context) {
	if r.err == nil {
		_, err := protocol.Retry(func() (bool, error) { return true, r.session.Client().Save(ctx) })
		r.fail(ctx, err)
	}
}

// stash takes the player's things into the pack's keeping, but only once it has been seen to copy them and to let a player go.
func stash(ctx context.Context, r *run) probe.Result {
	r.send(ctx, r.stand(waiting))
	if r.beat(ctx); !r.row().Held {
		return failed("the pack cannot hold a player")
	}
	r.send(ctx, r.stand(director.Standing{}))
	if r.pass(ctx, director.Second/2); r.row().Held {
		return failed("the pack cannot let a player go; their items were not touched")
	}
	r.send(ctx, together(r.snapshot("body"), r.stand(waiting)))
	size := func(key string) string { return fmt.Sprintf("data get %s.body.%s", scratch, key) }
	n := r.measure(ctx, "execute if data storage chessuhc:state stashes[-1].items[].item.id", size("Inventory"), size("equipment"), size("EnderItems"))
	if own := n[1] + n[2] + n[3]; n[0] < own {
		return failed("the pack copied %d of the player's %d stacks; their items were not touched", n[0], own)
	}
	empty := r.stock(ctx, nil, 0)
	r.save(ctx) // with the copy, before anything is cleared
	r.send(ctx, together(r.snapshot("items"), r.deliver(empty), r.deliver(mccmd.Move(r.stage.spot()))))
	r.save(ctx)
	if r.measure(ctx, "execute if entity @s[tag=cu.packed]")[0] == 0 {
		return failed("the pack did not take the player's items into its keeping")
	}
	return passed("the player's own things are in the pack's keeping")
}

// kit delivers the host's own, twice: the receipt must stop the second.
func kit(ctx context.Context, r *run) probe.Result {
	rules := r.config.Rules
	parcel := r.stock(ctx, rules.Kit, rules.KitLevels)
	parcel.Receipt = receipt
	again := mccmd.Parcel{Receipt: receipt, Commands: []string{"experience add @s 1 levels"}}
	r.send(ctx, r.stand(waiting), together(parcel.Deliver(r.target()), r.deliver(again)))

	wanted, total := map[string]int{}, 0
	for _, item := range rules.Kit {
		wanted[mccmd.Item(item)] += item.Count
		total += item.Count
	}
	items := slices.Sorted(maps.Keys(wanted))
	questions := []string{"experience query @s levels"}
	for _, item := range items {
		questions = append(questions, carried(item))
	}
	found := r.measure(ctx, questions...)
	for i, item := range items {
		if found[i+1] < wanted[item] {
			return failed("the player has %d of %d %s", found[i+1], wanted[item], item)
		}
	}
	if found[0] != rules.KitLevels {
		return failed("the player has %d levels, not %d", found[0], rules.KitLevels)
	}
	return passed("%d items and %d levels, once", total, rules.KitLevels)
}

// giveBack lets the player go, and compares them with how they came.
func giveBack(ctx context.Context, r *run) probe.Result {
	r.until(ctx, serverWait, func() bool { return r.row().Alive })
	r.send(ctx, one(r.builder.HUD(r.id, "")), together(r.stand(director.Standing{}), r.snapshot("after")))
	r.pass(ctx, director.Second/2) // health takes a few ticks
	var lost []string
	for _, part := range []struct{ name, snapshot, key string }{
		{"inventory", "items", "Inventory"}, {"armour", "items", "equipment"}, {"ender chest", "items", "EnderItems"},
		{"levels", "items", "XpLevel"}, {"mode", "body", "playerGameType"}, {"dimension", "body", "Dimension"},
	} {
		was, is := fmt.Sprintf("%s.%s.%s", scratch, part.snapshot, part.key), scratch+".after."+part.key
		// Copying a value over an equal one changes nothing.
		if n := r.measure(ctx, "execute if data "+was, "execute if data "+is, "data modify "+was+" set from "+is); n[0] != n[1] || n[2] > 0 {
			lost = append(lost, part.name)
		}
	}
	for axis := range 3 {
		at := func(snapshot string) string { return fmt.Sprintf("data get %s.%s.Pos[%d] 10", scratch, snapshot, axis) }
		if n := r.measure(ctx, at("body"), at("after")); math.Abs(float64(n[0]-n[1])) > 1 {
			lost = append(lost, "place")
			break
		}
	}
	if n := r.measure(ctx, "data get "+scratch+".body.Health 10", "data get entity @s Health 10"); math.Abs(float64(n[0]-n[1])) > 1 {
		lost = append(lost, "health")
	}
	r.send(ctx, r.tell("over"))
	if lost != nil {
		result := failed("not as before: %s", strings.Join(lost, ", "))
		result.Fix = "an operator can read what the player had with /data get storage chessuhc:state stashes[-1], until their next game; " + usualFix
		return result
	}
	return passed("inventory, place, mode, health and levels are as they were")
}
