package practice

import (
	"maps"
	"math"
	"slices"
	"strings"
)

// scoreboard hands out objectives and holders that stay the same for a name,
// whether or not they exist yet, so that parsed commands can keep hold of them.
type scoreboard struct {
	objectives map[string]*objective
	existing   []*objective
	holders    map[string]*holder
}

type objective struct {
	Name, Criterion, Display string

	index  int
	exists bool
}

func (o *objective) check() error {
	if !o.exists {
		return failf("Unknown scoreboard objective '%s'", o.Name)
	}
	return nil
}

func (o *objective) label() phrase { return bracketed(o.Display) }

// holder is a name that has scores, or the UUID of a thing that is not a player.
type holder struct {
	id     string
	scores []score // by objective index
	team   *team
}

type score struct {
	Value   int32 `json:",omitempty"`
	Set     bool  `json:",omitempty"`
	Enabled bool  `json:",omitempty"` // as a trigger
}

func (h *holder) label() phrase { return literal(h.id) }

// side returns the holder's team, or nil. A nil holder has none.
func (h *holder) side() *team {
	if h == nil {
		return nil
	}
	return h.team
}

// peek returns a score, which may be unset. A nil holder has none.
func (h *holder) peek(o *objective) score {
	if h == nil || o.index >= len(h.scores) {
		return score{}
	}
	return h.scores[o.index]
}

// score returns a score, creating it as 0. The pointer is good until the next call.
func (h *holder) score(o *objective) *score {
	for o.index >= len(h.scores) {
		h.scores = append(h.scores, score{})
	}
	sc := &h.scores[o.index]
	sc.Set = true
	return sc
}

func (h *holder) reset(o *objective) {
	if o.index < len(h.scores) {
		h.scores[o.index] = score{}
	}
}

func (b *scoreboard) objective(name string) *objective {
	o := b.objectives[name]
	if o == nil {
		o = &objective{Name: strings.Clone(name), index: len(b.objectives)}
		b.objectives[o.Name] = o
	}
	return o
}

func (b *scoreboard) addObjective(o *objective, criterion, display string) {
	o.exists, o.Criterion, o.Display = true, criterion, display
	b.existing = append(b.existing, o)
}

func (b *scoreboard) holder(id string) *holder {
	h := b.holders[id]
	if h == nil {
		h = &holder{id: strings.Clone(id)}
		b.holders[h.id] = h
	}
	return h
}

func (b *scoreboard) holderOf(e *entity) *holder {
	if e.scores == nil {
		e.scores = b.holder(e.UUID.String())
	}
	return e.scores
}

// tracked lists everyone who has a score.
func (b *scoreboard) tracked() (holders []*holder) {
	for _, id := range slices.Sorted(maps.Keys(b.holders)) {
		if h := b.holders[id]; slices.ContainsFunc(h.scores, func(sc score) bool { return sc.Set }) {
			holders = append(holders, h)
		}
	}
	return holders
}

// The criteria that the game itself counts.
const (
	countDeaths   = "deathCount"
	countKills    = "playerKillCount"
	countTaken    = "minecraft.custom:minecraft.damage_taken"
	countAbsorbed = "minecraft.custom:minecraft.damage_absorbed"
	countResisted = "minecraft.custom:minecraft.damage_resisted"
	countDealt    = "minecraft.custom:minecraft.damage_dealt"
	countUses     = "minecraft.used:minecraft.warped_fungus_on_a_stick"
	countHealth   = "health"
	countLeaves   = "minecraft.custom:minecraft.leave_game"
)

func (b *scoreboard) count(p *player, criterion string, amount int) {
	for _, o := range b.existing {
		if o.Criterion == criterion {
			p.scores.score(o).Value += int32(amount)
		}
	}
}

// scoreHealth writes only after a change, so a new objective stays empty until then.
func (b *scoreboard) scoreHealth(p *player) {
	if p.scored == p.Health+p.Absorption {
		return
	}
	p.scored = p.Health + p.Absorption
	for _, o := range b.existing {
		if o.Criterion == countHealth {
			p.scores.score(o).Value = int32(math.Ceil(p.scored))
		}
	}
}

// holderArg names score holders: one name, a selector, or * for all.
type holderArg struct {
	fixed []*holder
	sel   *selector
}

func (p *parser) holders() holderArg {
	p.space()
	if p.Peek() == '@' {
		return holderArg{sel: p.readSelector()}
	}
	name := p.Token()
	if name == "*" {
		return holderArg{}
	}
	if _, isUUID := parseUUID(name); isUUID {
		p.unmodelled("a UUID as a score holder")
	}
	return holderArg{fixed: []*holder{p.s.holder(name)}}
}

func (p *parser) oneHolder() holderArg {
	start := p.Pos + 1
	arg := p.holders()
	if arg.sel != nil && arg.sel.limit > 1 {
		p.FailAtf(start, "Only one entity is allowed, but the provided selector allows more than one")
	}
	return arg
}

func (p *parser) objective() *objective { return p.s.objective(p.word()) }

// find returns the holders, using room if it needs any. The objective, if not nil, must exist.
func (arg holderArg) find(src *source, o *objective, room []*holder) ([]*holder, error) {
	s := src.server
	switch {
	case arg.fixed != nil:
		room = arg.fixed
		// The name of someone online is corrected for case.
		if id := room[0].id; id != "" && id[0] != '#' && s.byName(id) != nil {
			room = []*holder{s.byName(id).scores}
		}
	case arg.sel != nil:
		found := arg.sel.glance(src)
		room = slices.Grow(room, len(found))
		for _, e := range found {
			room = append(room, s.holderOf(e))
		}
		if len(room) == 0 {
			return nil, errNoEntity
		}
	default:
		if room = s.tracked(); len(room) == 0 {
			return nil, failure("No relevant score holders could be found")
		}
	}
	if o != nil {
		return room, o.check()
	}
	return room, nil
}

// findWritable is find for a command that changes the scores.
func (arg holderArg) findWritable(src *source, o *objective, room []*holder) ([]*holder, error) {
	found, err := arg.find(src, o, room)
	if err == nil && o.Criterion == countHealth {
		err = failf("Scoreboard objective '%s' is read-only", o.Name)
	}
	return found, err
}

func (arg holderArg) one(src *source, o *objective) (*holder, error) {
	var room [1]*holder
	found, err := arg.find(src, o, room[:0])
	if err != nil {
		return nil, err
	}
	return found[0], nil
}
