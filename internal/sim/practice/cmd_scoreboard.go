package practice

import (
	"slices"
	"strings"
)

func (p *parser) scoreboard() action {
	if p.choice("objectives players", "") == "objectives" {
		return p.objectives()
	}
	switch verb := p.choice("set add remove get reset enable operation", "list display"); verb {
	case "get":
		return p.getScore()
	case "reset":
		return p.resetScores()
	case "enable":
		return p.enableTrigger()
	case "operation":
		return p.operation()
	default:
		return p.changeScores(verb)
	}
}

func (p *parser) objectives() action {
	s := p.s
	switch p.choice("add remove list", "modify setdisplay") {
	case "add":
		return p.addObjective()
	case "remove":
		o := p.objective()
		return func(src *source) (int, error) {
			if err := o.check(); err != nil {
				return 0, err
			}
			o.exists = false
			s.existing = slices.DeleteFunc(s.existing, func(other *objective) bool { return other == o })
			for _, h := range s.holders {
				h.reset(o)
			}
			src.announcef("Removed objective %s", o.label())
			return len(s.existing), nil
		}
	}
	return func(src *source) (int, error) {
		if len(s.existing) == 0 {
			src.answerf("There are no objectives")
		} else {
			src.answerf("There are %d objective(s): %s", len(s.existing), listed(s.existing, (*objective).label))
		}
		return len(s.existing), nil
	}
}

func (p *parser) addObjective() action {
	s, o := p.s, p.objective()
	p.space()
	criterion := p.Token()
	switch {
	case slices.Contains([]string{"dummy", "trigger", countDeaths, countKills, countTaken, countAbsorbed, countResisted, countDealt, countUses, countHealth, countLeaves}, criterion):
	case strings.Contains(criterion, ":") || isOneOf(criterion, "food air armor xp level totalKillCount"):
		p.unmodelled("the criterion " + criterion)
	default:
		p.FailAtf(p.last, "Unknown criterion '%s'", criterion)
	}
	display := o.Name
	if p.More() {
		display = p.component().Plain()
	}
	return func(src *source) (int, error) {
		if o.exists {
			return 0, failure("An objective already exists by that name")
		}
		s.addObjective(o, criterion, display)
		src.announcef("Created new objective %s", o.label())
		return len(s.existing), nil
	}
}

func (p *parser) getScore() action {
	target, o := p.oneHolder(), p.objective()
	return func(src *source) (int, error) {
		h, err := target.one(src, o)
		if err != nil {
			return 0, err
		}
		sc := h.peek(o)
		if !sc.Set {
			return 0, failure("Can't get value of " + o.Name + " for " + h.id + "; none is set")
		}
		if src.heard() {
			src.answerf("%s has %d %s", h.id, sc.Value, o.label())
		}
		return int(sc.Value), nil
	}
}

func (p *parser) changeScores(verb string) action {
	targets, o := p.holders(), p.objective()
	amount := int32(p.integer(minInt*bit(verb == "set"), maxInt))
	kept, change := int32(bit(verb != "set")), amount
	if verb == "remove" {
		change = -amount
	}
	return func(src *source) (int, error) {
		var room [4]*holder
		holders, err := targets.findWritable(src, o, room[:0])
		if err != nil {
			return 0, err
		}
		var sum int32
		for _, h := range holders {
			sc := h.score(o)
			sc.Value = sc.Value*kept + change
			sum += sc.Value
		}
		if src.heard() {
			announceScores(src, verb, o, slices.Clone(holders), amount)
		}
		return int(sum), nil
	}
}

func announceScores(src *source, verb string, o *objective, holders []*holder, amount int32) {
	format := map[string]string{"set": "Set %[2]s for %[3]s to %[1]d", "add": "Added %d to %s for %s", "remove": "Removed %d from %s for %s"}[verb]
	if verb != "set" && len(holders) == 1 {
		src.announcef(format+" (now %d)", amount, o.label(), holders[0].id, holders[0].peek(o).Value)
	} else {
		src.announcef(format, amount, o.label(), who(holders, "entities"))
	}
}

func (p *parser) resetScores() action {
	targets := p.holders()
	var o *objective
	if p.More() {
		o = p.objective()
	}
	return func(src *source) (int, error) {
		holders, err := targets.find(src, o, nil)
		if err != nil {
			return 0, err
		}
		what := literal("all scores")
		for _, h := range holders {
			if o == nil {
				h.scores = nil
			} else {
				h.reset(o)
				what = o.label()
			}
		}
		src.announcef("Reset %s for %s", what, who(holders, "entities"))
		return len(holders), nil
	}
}

// floorMod has the sign of b. Division of scores rounds down, unlike Go's.
func floorMod(a, b int32) int32 { return int32((int64(a)%int64(b) + int64(b)) % int64(b)) }

var operations = map[string]func(a, b int32) int32{
	"=":  func(_, b int32) int32 { return b },
	"><": func(_, b int32) int32 { return b },
	"+=": func(a, b int32) int32 { return a + b },
	"-=": func(a, b int32) int32 { return a - b },
	"*=": func(a, b int32) int32 { return a * b },
	"/=": func(a, b int32) int32 { return int32((int64(a) - int64(floorMod(a, b))) / int64(b)) },
	"%=": floorMod,
	"<":  func(a, b int32) int32 { return min(a, b) },
	">":  func(a, b int32) int32 { return max(a, b) },
}

func (p *parser) operation() action {
	targets, into := p.holders(), p.objective()
	p.space()
	sign := p.Token()
	operate := operations[sign]
	if operate == nil {
		p.FailAtf(p.last, "Invalid operation")
	}
	sources, from := p.holders(), p.objective()
	return func(src *source) (int, error) {
		var leftRoom, rightRoom [2]*holder
		lefts, err := targets.findWritable(src, into, leftRoom[:0])
		if err != nil {
			return 0, err
		}
		rights, err := sources.find(src, from, rightRoom[:0])
		if err != nil {
			return 0, err
		}
		var sum int32
		for _, left := range lefts {
			for _, right := range rights {
				a, b := left.score(into).Value, right.score(from).Value
				if b == 0 && (sign == "/=" || sign == "%=") {
					return 0, failure("Cannot divide by zero")
				}
				if left.score(into).Value = operate(a, b); sign == "><" {
					right.score(from).Value = a
				}
			}
			sum += left.peek(into).Value
		}
		if src.heard() && len(lefts) == 1 {
			src.announcef("Set %s for %s to %d", into.label(), lefts[0].id, sum)
		} else if src.heard() {
			src.announcef("Updated %s for %d entities", into.label(), len(lefts))
		}
		return int(sum), nil
	}
}
