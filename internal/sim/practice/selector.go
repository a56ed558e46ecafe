package practice

import (
	"cmp"
	"slices"
)

// selector finds entities: by name, by UUID, or as @a, @e, @s, @p, @r and @n do.
type selector struct {
	name string
	uuid *uuid

	self        bool
	playersOnly bool // the parser knows that it finds nothing else
	living      bool // @e and @n pass over the dead
	kinds       kind
	limit       int
	order       string
	tests       []func(*entity) bool

	placed   bool // it looks in the source's dimension only
	origin   position
	distance span
	volume   *vec
}

// all appends to found, which must be empty, what the selector matches.
func (sel *selector) all(src *source, found []*entity) []*entity {
	s := src.server
	switch {
	case sel.self:
		if e := src.entity; e != nil && sel.matches(e, src) {
			return append(found, e)
		}
	case sel.name != "":
		if p := s.byName(sel.name); p != nil {
			return append(found, &p.entity)
		}
	case sel.uuid != nil:
		if e := s.byUUID(*sel.uuid); e != nil {
			return append(found, e)
		}
	default:
		found = sel.search(src, found)
		sel.sort(src, found)
	}
	return found[:min(len(found), sel.limit)]
}

func (sel *selector) search(src *source, found []*entity) []*entity {
	s, enough := src.server, maxInt
	if sel.order == "arbitrary" {
		enough = sel.limit
	}
	present := func(e *entity) bool { return !sel.placed || e.Dim == src.dim.index && e.inWorld() }
	if sel.kinds&kindPlayer != 0 {
		for _, p := range s.players {
			if e := &p.entity; present(e) && sel.matches(e, src) {
				if found = append(found, e); len(found) == enough {
					return found
				}
			}
		}
	}
	if sel.kinds&^kindPlayer != 0 {
		for _, e := range s.entities {
			if e.Kind&sel.kinds != 0 && present(e) && sel.matches(e, src) && s.reachable(e) {
				if found = append(found, e); len(found) == enough {
					return found
				}
			}
		}
	}
	return found
}

func (sel *selector) matches(e *entity, src *source) bool {
	if e.Kind&sel.kinds == 0 || sel.living && !e.alive() {
		return false
	}
	for _, test := range sel.tests {
		if !test(e) {
			return false
		}
	}
	if !sel.placed {
		return true
	}
	origin := sel.origin.at(src)
	return sel.distance.has(e.Pos.to(origin)) && (sel.volume == nil || touches(e, origin, *sel.volume))
}

// touches reports whether a hitbox meets the box of dx, dy and dz, which is one block larger than they say.
func touches(e *entity, origin, size vec) bool {
	radius, height := e.size()
	overlap := func(low, high, from, length float64) bool {
		return high > from+min(length, 0) && low < from+max(length, 0)+1
	}
	return overlap(e.Pos.X-radius, e.Pos.X+radius, origin.X, size.X) &&
		overlap(e.Pos.Y, e.Pos.Y+height, origin.Y, size.Y) &&
		overlap(e.Pos.Z-radius, e.Pos.Z+radius, origin.Z, size.Z)
}

func (sel *selector) sort(src *source, found []*entity) {
	switch sel.order {
	case "random":
		for i := len(found) - 1; i > 0; i-- {
			j := src.server.dice.IntN(i + 1)
			found[i], found[j] = found[j], found[i]
		}
	case "nearest", "furthest":
		origin := sel.origin.at(src)
		slices.SortStableFunc(found, func(a, b *entity) int { return cmp.Compare(a.Pos.to(origin), b.Pos.to(origin)) })
		if sel.order == "furthest" {
			slices.Reverse(found)
		}
	}
}

// glance is all without the garbage. Its result is good until the next call.
func (sel *selector) glance(src *source) []*entity {
	s := src.server
	s.glanced = sel.all(src, s.glanced[:0])
	return s.glanced
}

// some is like all, but finding nothing is an error.
func (sel *selector) some(src *source) ([]*entity, error) {
	if found := sel.all(src, nil); len(found) > 0 {
		return found, nil
	}
	return nil, errNoEntity
}

func (sel *selector) one(src *source) (*entity, error) {
	var room [1]*entity
	if found := sel.all(src, room[:0]); len(found) > 0 {
		return found[0], nil
	}
	return nil, errNoEntity
}

func (sel *selector) players(src *source) ([]*player, error) {
	found := sel.glance(src)
	players := make([]*player, 0, len(found))
	for _, e := range found {
		if e.player != nil {
			players = append(players, e.player)
		}
	}
	if len(players) == 0 {
		return nil, errNoPlayer
	}
	return players, nil
}

// withPlayers makes an action of something done to the players that a selector finds.
func withPlayers(sel *selector, run func(*source, []*player) (int, error)) action {
	return func(src *source) (int, error) {
		players, err := sel.players(src)
		if err != nil {
			return 0, err
		}
		return run(src, players)
	}
}

// withEntities is withPlayers for any kind of entity.
func withEntities(sel *selector, run func(*source, []*entity) (int, error)) action {
	return func(src *source) (int, error) {
		entities, err := sel.some(src)
		if err != nil {
			return 0, err
		}
		return run(src, entities)
	}
}
