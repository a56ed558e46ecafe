package practice

import (
	"cmp"
	"strings"

	"chessuhc/internal/sim/practice/catalog"
	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/terrain"
)

func (p *parser) give() action {
	targets, st := p.players(), p.itemStack()
	count := 1
	if p.More() {
		count = p.integer(1, maxInt)
	}
	return withPlayers(targets, func(src *source, players []*player) (int, error) {
		if most := 100 * catalog.StackSize(st.ID); count > most {
			return 0, failf("Can't give more than %d of %s", most, st.label())
		}
		for _, p := range players {
			src.server.receive(p, stack{st.ID, count * st.Count, st.Components})
			src.server.playPickup(p)
			p.gives++
		}
		src.announcef("Gave %d %s to %s", count, st.label(), who(players, "players"))
		return len(players), nil
	})
}

func (p *parser) clear() action {
	targets, matches, limit := p.playersOrSelf(), itemTest(func(*stack) bool { return true }), maxInt
	if p.More() {
		matches = p.itemTest()
	}
	if p.More() {
		limit = p.integer(0, maxInt)
	}
	return withPlayers(targets, func(src *source, players []*player) (total int, err error) {
		for _, p := range players {
			total += p.clear(matches, limit)
			src.server.stats.Clears++
		}
		whom := translate(strings.Repeat("player ", bit(len(players) == 1))+"%s", who(players, "players"))
		switch {
		case total == 0:
			return 0, failf("No items were found on %s", whom)
		case limit == 0:
			src.announcef("Found %d matching item(s) on %s", total, whom)
		default:
			src.announcef("Removed %d item(s) from %s", total, whom)
		}
		return total, nil
	})
}

// clear removes up to limit matching items. With a limit of 0 it only counts them.
func (p *player) clear(matches itemTest, limit int) (count int) {
	for i := range slotEnder {
		switch st := &p.Slots[i]; {
		case st.Count == 0 || !matches(st):
		case limit == 0:
			count += st.Count
		default:
			taken := min(st.Count, limit-count)
			st.take(taken)
			count += taken
		}
	}
	return count
}

func containerSize(b *terrain.Block) int {
	switch strings.TrimPrefix(b.ID, "minecraft:") {
	case "chest", "trapped_chest", "barrel":
		return 27
	case "dispenser", "dropper":
		return 9
	case "hopper":
		return 5
	}
	return 0
}

// contents returns every slot of a container.
func (s *Server) contents(d *dimension, at terrain.Pos) []stack {
	slots := make([]stack, containerSize(d.At(at)))
	for _, item := range d.Data(at).Items("Items") {
		if c, _ := item.(nbt.Compound); c.Int("Slot") >= 0 && c.Int("Slot") < len(slots) {
			slots[c.Int("Slot")] = s.stackOf(c)
		}
	}
	return slots
}

func (d *dimension) setContents(at terrain.Pos, slots []stack) {
	data := d.Data(at)
	data["Items"] = nbt.NewList(slotTags(slots, 0)...)
	d.SetData(at, data)
}

// slotOwner is an entity, or a container that commit writes back.
type slotOwner struct {
	slot   func(int) *stack
	commit func()
	name   phrase
	player *player
}

func (o slotOwner) label() phrase { return o.name }

// slotOwners reads `entity <targets>` or `block <pos>`.
func (p *parser) slotOwners(single bool) func(*source) ([]slotOwner, error) {
	if p.choice("entity block", "") == "block" {
		at := p.blockPos()
		return func(src *source) ([]slotOwner, error) { return src.container(at) }
	}
	read := p.entities
	if single {
		read = p.entity
	}
	sel := read()
	return func(src *source) (owners []slotOwner, err error) {
		entities, err := sel.some(src)
		for _, e := range entities {
			owners = append(owners, slotOwner{slot: e.slot, name: e.label(), player: e.player})
		}
		return owners, err
	}
}

func (src *source) container(at position) ([]slotOwner, error) {
	pos, err := at.loaded(src)
	if err != nil {
		return nil, err
	}
	d, slots := src.dim, src.server.contents(src.dim, pos)
	if len(slots) == 0 {
		return nil, failf("Target position %s is not a container", spell(pos))
	}
	// The game would roll the table now, into scattered slots.
	if table := d.Data(pos).Text("LootTable"); table != "" {
		return nil, src.server.notModelled("rolling the loot table " + table)
	}
	slot := func(i int) *stack {
		if i < 0 || i >= len(slots) {
			return nil
		}
		return &slots[i]
	}
	return []slotOwner{{slot, func() { d.setContents(pos, slots) }, spell(pos), nil}}, nil
}

func (p *parser) ifItems() test {
	find, slots, matches := p.slotOwners(false), p.slots(true), p.itemTest()
	return func(src *source) (count int, err error) {
		owners, err := find(src)
		for _, owner := range owners {
			for _, slot := range slots {
				if st := owner.slot(slot); st != nil && st.Count > 0 && matches(st) {
					count += st.Count
				}
			}
		}
		return count, err
	}
}

func (p *parser) item() action {
	how, find, slot := p.choice("replace modify", "fill override"), p.slotOwners(false), p.slots(false)[0]
	if how != "modify" {
		how = p.choice("with from", "")
	}
	replacement := p.replacement(how)
	return func(src *source) (changed int, err error) {
		owners, err := find(src)
		if err != nil {
			return 0, err
		}
		var st stack
		for _, owner := range owners {
			if into := owner.slot(slot); into != nil {
				if st, err = replacement(src, *into); err != nil {
					return 0, err
				}
				src.server.playEquip(owner.player, slot, *into, st)
				*into = st
				changed++
			}
		}
		if changed == 0 {
			return 0, failf("The target does not have slot %d", slot)
		}
		place := translate("on %s", who(owners, "entities"))
		if first := owners[0]; first.commit != nil {
			first.commit()
			place = translate("at %s", first.name)
		}
		count := strings.Repeat("1 ", bit(len(owners) == 1)) + "slot(s)"
		switch {
		case !src.server.version.since("26.3"):
			src.announcef("Replaced a slot %s with %s", place, st.label())
		case how == "modify":
			src.announcef("Modified %s %s", count, place)
		case how == "from":
			src.announcef("Replaced %s %s", count, place)
		default:
			src.announcef("Replaced %s %s with %s", count, place, st.label())
		}
		return changed, nil
	}
}

func (p *parser) replacement(how string) func(src *source, old stack) (stack, error) {
	if how == "modify" {
		modify := p.itemModifier()
		return func(_ *source, old stack) (stack, error) {
			if old.Count == 0 {
				return old, nil
			}
			return modify(old), nil
		}
	}
	if how == "with" {
		st := p.itemStack()
		if p.More() {
			st.Count *= p.integer(1, 99)
		}
		return func(*source, stack) (stack, error) {
			if size := catalog.StackSize(st.ID); st.Count > size {
				return st, failf("%s can only stack up to %d", st.ID, size)
			}
			return st, nil
		}
	}
	find, slot := p.slotOwners(true), p.slots(false)[0]
	p.end()
	return func(src *source, _ stack) (stack, error) {
		owners, err := find(src)
		if err != nil || owners[0].slot(slot) == nil {
			return stack{}, cmp.Or(err, failf("The source does not have slot %d", slot))
		}
		return *owners[0].slot(slot), nil
	}
}

// spill drops what a container holds, as breaking it does.
func (s *Server) spill(d *dimension, at terrain.Pos) {
	for _, st := range s.contents(d, at) {
		s.drop(d.index, vec{float64(at.X) + 0.5, float64(at.Y), float64(at.Z) + 0.5}, st)
	}
}
