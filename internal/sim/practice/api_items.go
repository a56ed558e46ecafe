package practice

import (
	"fmt"
	"slices"

	"chessuhc/internal/sim/practice/syntax"
)

// Eat has a player eat one of their golden apples.
func (s *Server) Eat(name string) error {
	return s.as(name, func(p *player) error {
		if !p.eatGoldenApple() {
			return fmt.Errorf("%s cannot eat a golden apple", name)
		}
		return nil
	})
}

// Give puts items, spelled as in a command, in a player's inventory as if they had found them.
func (s *Server) Give(name, item string, count int) error {
	return s.as(name, func(p *player) error {
		st, err := s.parseItem(item)
		if err == nil {
			s.receive(p, stack{st.ID, count, st.Components})
		}
		return err
	})
}

// Hold puts an item, spelled as in a command, in a player's hand: one of their own if they have that kind, or else a new one.
func (s *Server) Hold(name, item string) error {
	return s.as(name, func(p *player) error {
		st, err := s.parseItem(item)
		if err != nil {
			return err
		}
		if slot := p.find(st.ID); slot >= 0 && st.Components == nil {
			p.Slots[slot], p.Slots[p.Selected] = p.hand(), p.Slots[slot]
			return nil
		}
		old := p.hand()
		p.Slots[p.Selected] = st
		s.receive(p, old)
		return nil
	})
}

// with has a player do something to the first of their stacks of an item, named with or without its namespace.
func (s *Server) with(name, item string, do func(*player, *stack) error) error {
	return s.as(name, func(p *player) error {
		slot := slices.IndexFunc(p.Slots[:], func(st stack) bool { return st.ID == syntax.Qualify(item) })
		if slot < 0 {
			return fmt.Errorf("%s has no %s", name, item)
		}
		return do(p, &p.Slots[slot])
	})
}

// Toss has a player throw a stack of an item on the ground before them.
func (s *Server) Toss(name, item string) error {
	return s.with(name, item, func(p *player, st *stack) error {
		s.throw(p, *st, p.Facing.direction().times(0.3).plus(vec{Y: 0.1}))
		*st = stack{}
		return nil
	})
}

// Lose takes a stack of an item out of the player's reach, as if they had put it in a chest or in lava.
func (s *Server) Lose(name, item string) error {
	return s.with(name, item, func(_ *player, st *stack) error {
		*st = stack{}
		return nil
	})
}

// MoveItem swaps a stack of an item with what is in a slot, named as in a command: "weapon.offhand", "player.cursor", "enderchest.0".
func (s *Server) MoveItem(name, item, slot string) error {
	return s.with(name, item, func(p *player, st *stack) error {
		index, known := slotNames[slot]
		to := p.slot(index)
		if !known || to == nil {
			return fmt.Errorf("a player has no slot %q", slot)
		}
		*st, *to = *to, *st
		return nil
	})
}

// PickUp has a player take the items at their feet whose delay is over. Nobody does so unasked.
func (s *Server) PickUp(name string) error {
	return s.act(name, func(p *player) {
		for _, e := range slices.Clone(s.entities) {
			if e.Kind == kindItem && e.Delay == 0 && p.within(1.5, e.Dim, e.Pos) && p.alive() && p.Mode != spectator {
				s.remove(e)
				s.receive(p, e.Stack)
				s.playPickup(p)
			}
		}
	})
}
