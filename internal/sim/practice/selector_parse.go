package practice

import (
	"slices"
	"strings"
)

func newSelector() *selector {
	here := coordinate{relative: true}
	return &selector{kinds: anyKind, limit: 1, order: "arbitrary", origin: position{here, here, here}, distance: anything}
}

// selfSelector stands in for a target that was left out.
func selfSelector() *selector {
	sel := newSelector()
	sel.self = true
	return sel
}

func (p *parser) entities() *selector {
	p.space()
	return p.readSelector()
}

func (p *parser) entity() *selector {
	start := p.Pos + 1
	sel := p.entities()
	if sel.limit > 1 {
		p.FailAtf(start, "Only one entity is allowed, but the provided selector allows more than one")
	}
	return sel
}

func (p *parser) players() *selector {
	start := p.Pos + 1
	sel := p.entities()
	if !sel.playersOnly && !sel.self {
		p.FailAtf(start, "Only players may be affected by this command, but the provided selector includes entities")
	}
	return sel
}

func (p *parser) player() *selector {
	start := p.Pos + 1
	sel := p.players()
	if sel.limit > 1 {
		p.FailAtf(start, "Only one player is allowed, but the provided selector allows more than one")
	}
	return sel
}

// playersOrSelf reads targets that may be left out.
func (p *parser) playersOrSelf() *selector {
	if p.More() {
		return p.players()
	}
	return selfSelector()
}

func (p *parser) readSelector() *selector {
	sel, start := newSelector(), p.Pos
	if !p.Accept('@') {
		name := p.Phrase()
		if id, ok := parseUUID(name); ok {
			sel.uuid = &id
		} else if name == "" || len(name) > 16 {
			p.FailAtf(start, "Invalid name or UUID")
		} else {
			sel.name, sel.playersOnly = name, true
		}
		return sel
	}
	letter := p.Peek()
	if !strings.Contains("aenprs", string(letter)) {
		p.Failf("Unknown selector type '@%c'", letter)
	}
	p.Pos++
	sel.self, sel.living = letter == 's', letter == 'e' || letter == 'n'
	if !sel.self && !sel.living {
		sel.playersOnly, sel.kinds = true, kindPlayer
	}
	switch letter {
	case 'a', 'e':
		sel.limit = maxInt
	case 'p', 'n':
		sel.order = "nearest"
	case 'r':
		sel.order = "random"
	}
	if p.Accept('[') {
		p.readOptions(sel)
	}
	return sel
}

func (p *parser) readOptions(sel *selector) {
	// Most options may be given once; some again after a negation, and tags any number of times.
	var closed []string
	if sel.playersOnly {
		closed = append(closed, "type")
	}
	if sel.self {
		closed = append(closed, "limit", "sort")
	}
	for p.SkipSpace(); p.Peek() != ']'; {
		start := p.Pos
		key := p.Phrase()
		if slices.Contains(closed, key) {
			p.FailAtf(start, "Option '%s' isn't applicable here", key)
		}
		if !isOneOf(key, "tag scores type gamemode team name limit sort distance x y z dx dy dz level nbt predicate advancements x_rotation y_rotation") {
			p.FailAtf(start, "Unknown option '%s'", key)
		}
		if !p.AcceptSpaced('=') {
			p.FailAtf(start, "Expected value for option '%s'", key)
		}
		negated := isOneOf(key, "tag type gamemode team name nbt predicate") && p.AcceptSpaced('!')
		if !negated && key != "tag" && key != "predicate" && (key != "type" || p.Peek() != '#') {
			closed = append(closed, key)
		}
		p.readOption(sel, key, negated)
		if !p.AcceptSpaced(',') {
			break
		}
	}
	if !p.Accept(']') {
		p.Failf("Expected end of options")
	}
}

func (p *parser) readOption(sel *selector, key string, negated bool) {
	s := p.s
	add := func(test func(*entity) bool) { sel.tests = append(sel.tests, test) }
	switch key {
	case "tag":
		tag := p.Bare()
		add(func(e *entity) bool {
			return (slices.Contains(e.Tags, tag) || tag == "" && len(e.Tags) == 0) != negated
		})
	case "scores":
		p.readScores(sel)
	case "type":
		p.readType(sel, negated)
	case "gamemode":
		mode := p.readMode()
		sel.playersOnly, sel.kinds = true, sel.kinds&kindPlayer
		add(func(e *entity) bool { return (e.player.Mode == mode) != negated })
	case "team":
		name := p.Bare()
		add(func(e *entity) bool { return e.player != nil && (e.scores.team.id() == name) != negated })
	case "name":
		name := p.Phrase()
		add(func(e *entity) bool { return (e.name() == name) != negated })
	case "predicate":
		holds := namedCondition(p.ID())
		add(func(e *entity) bool {
			src := s.entitySource(nil, e)
			return holds(&src) != negated
		})
	case "limit":
		if sel.limit = p.Int(); sel.limit < 1 {
			p.Failf("Limit must be at least 1")
		}
	case "sort":
		if sel.order = p.Bare(); !isOneOf(sel.order, "nearest furthest random arbitrary") {
			p.Failf("Invalid or unknown sort type '%s'", sel.order)
		}
	case "distance":
		if sel.placed, sel.distance = true, p.readSpan(false); sel.distance.high < 0 || sel.distance.low < 0 && sel.distance.low != anything.low {
			p.Failf("Distance cannot be negative")
		}
	case "x", "y", "z":
		sel.placed, sel.origin[key[0]-'x'] = true, coordinate{value: p.Float()}
	case "dx", "dy", "dz":
		if sel.placed = true; sel.volume == nil {
			sel.volume = &vec{}
		}
		*[]*float64{&sel.volume.X, &sel.volume.Y, &sel.volume.Z}[key[1]-'x'] = p.Float()
	default:
		p.Failf("%v", s.notModelled("the selector option "+key))
	}
}

func (p *parser) readScores(sel *selector) {
	p.Expect('{')
	for p.SkipSpace(); p.More() && p.Peek() != '}'; p.AcceptSpaced(',') {
		o := p.s.objective(p.Bare())
		p.Expect('=')
		p.SkipSpace()
		wanted := p.readSpan(true)
		sel.tests = append(sel.tests, func(e *entity) bool {
			sc := e.scores.peek(o)
			return sc.Set && wanted.has(float64(sc.Value))
		})
	}
	p.Expect('}')
}

func (p *parser) readType(sel *selector, negated bool) {
	var matched kind
	start := p.Pos
	if p.Accept('#') {
		members := p.tagged("entity_type", p.ID())
		for id, k := range kinds {
			matched |= k * kind(bit(members[id]))
		}
	} else {
		id := p.ID()
		if !p.s.ids.EntityTypes[id] {
			p.FailAtf(start, "Invalid or unknown entity type '%s'", id)
		}
		matched = kinds[id]
		sel.playersOnly = sel.playersOnly || matched == kindPlayer && !negated
	}
	if negated {
		matched = ^matched
	}
	sel.kinds &= matched
}
