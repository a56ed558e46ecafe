package practice

import (
	"slices"
)

type bossbar struct {
	Name, Colour, Style string
	Value, Max          int
	Hidden              bool
	Players             []uuid

	pieces phrase // of the name, if it was set since the start
}

func (b *bossbar) label() phrase {
	if b.pieces == nil {
		return bracketed(b.Name)
	}
	return bracketed(b.pieces...)
}

// barAction is what `bossbar` does once it has its bar.
type barAction func(src *source, b *bossbar) (int, error)

func (s *Server) bossbar(id string) (*bossbar, error) {
	if b := s.Bossbars[id]; b != nil {
		return b, nil
	}
	return nil, failf("No bossbar exists with the ID '%s'", id)
}

func (p *parser) bossbar() action {
	s, verb, id := p.s, p.choice("add remove set", "get list"), p.id()
	var run barAction
	switch verb {
	case "add":
		name := p.component()
		return func(src *source) (int, error) {
			if s.Bossbars[id] != nil {
				return 0, failf("A bossbar already exists with the ID '%s'", id)
			}
			pieces := src.pieces(name)
			s.Bossbars[id] = &bossbar{Name: pieces.String(), pieces: pieces, Colour: "white", Style: "progress", Max: 100}
			src.announcef("Created custom bossbar %s", s.Bossbars[id].label())
			return len(s.Bossbars), nil
		}
	case "remove":
		run = func(src *source, b *bossbar) (int, error) {
			delete(s.Bossbars, id)
			src.announcef("Removed custom bossbar %s", b.label())
			return len(s.Bossbars), nil
		}
	default:
		run = p.setBossbar()
	}
	return func(src *source) (int, error) {
		b, err := s.bossbar(id)
		if err != nil {
			return 0, err
		}
		return run(src, b)
	}
}

// setOn changes one setting of a bar; the game calls it a failure if it has that value already.
func setOn[T comparable](src *source, b *bossbar, setting string, field *T, value T, done string) (int, error) {
	if *field == value {
		return 0, failf("Nothing changed. That's already the %s of this bossbar", setting)
	}
	*field = value
	src.announcef("Custom bossbar %s %s", b.label(), done)
	return 0, nil
}

func (p *parser) setBossbar() barAction {
	setting := p.choice("name value max color style visible players", "")
	switch setting {
	case "name":
		name := p.component()
		return func(src *source, b *bossbar) (int, error) {
			b.pieces = src.pieces(name)
			return setOn(src, b, setting, &b.Name, b.pieces.String(), "has been renamed")
		}
	case "value":
		n := p.integer(0, maxInt)
		done := "has changed value to " + p.Text[p.last:p.Pos]
		return func(src *source, b *bossbar) (int, error) { return setOn(src, b, setting, &b.Value, n, done) }
	case "max":
		n := p.integer(1, maxInt)
		done := "has changed maximum to " + p.Text[p.last:p.Pos]
		return func(src *source, b *bossbar) (int, error) { return setOn(src, b, setting, &b.Max, n, done) }
	case "color":
		colour := p.choice("blue green pink purple red white yellow", "")
		return func(src *source, b *bossbar) (int, error) {
			return setOn(src, b, setting, &b.Colour, colour, "has changed color")
		}
	case "style":
		style := p.choice("progress notched_6 notched_10 notched_12 notched_20", "")
		return func(src *source, b *bossbar) (int, error) {
			return setOn(src, b, setting, &b.Style, style, "has changed style")
		}
	case "visible":
		hidden := !p.boolean()
		state := []string{"visible", "hidden"}[bit(hidden)]
		return func(src *source, b *bossbar) (int, error) {
			if b.Hidden == hidden {
				return 0, failf("Nothing changed. The bossbar is already %s", state)
			}
			return setOn(src, b, setting, &b.Hidden, hidden, "is now "+state)
		}
	}
	return p.bossbarPlayers()
}

func (p *parser) bossbarPlayers() barAction {
	var targets *selector
	if p.More() {
		targets = p.players()
	}
	return func(src *source, b *bossbar) (int, error) {
		var ids []uuid
		var viewers []*entity
		if targets != nil {
			for _, e := range targets.all(src, nil) {
				ids, viewers = append(ids, e.UUID), append(viewers, e)
			}
		}
		if slices.Equal(ids, b.Players) {
			return 0, failure("Nothing changed. Those players are already on the bossbar with nobody to add or remove")
		}
		if b.Players = ids; ids == nil {
			src.announcef("Custom bossbar %s no longer has any players", b.label())
		} else {
			src.announcef("Custom bossbar %s now has %d player(s): %s", b.label(), len(ids), listed(viewers, (*entity).label))
		}
		return len(ids), nil
	}
}

func (p *parser) storeBossbar() func(*source) (func(int), error) {
	id, setting := p.id(), p.choice("value max", "")
	return func(src *source) (func(int), error) {
		b, err := src.server.bossbar(id)
		return func(n int) { *[]*int{&b.Value, &b.Max}[bit(setting == "max")] = n }, err
	}
}
