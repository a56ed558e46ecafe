package practice

import (
	"slices"
	"strings"
)

// timer is a function, or a #tag, that `schedule` will run.
type timer struct {
	Name string
	At   int // the game time
}

// world returns the index under which a dimension's clock, rules and weather are kept. Only Paper has them apart.
func (s *Server) world(dim int) int { return dim * bit(s.options.Paper) }

func (s *Server) gameTime(dim int) int { return s.Time + s.Ahead[s.world(dim)] }

func (p *parser) schedule() action {
	if p.choice("function clear", "") == "clear" {
		return p.clearSchedule()
	}
	s, name, ticks := p.s, p.functionName(), p.duration()
	replace := !p.More() || p.choice("replace append", "") == "replace"
	return func(src *source) (int, error) {
		functions, err := s.functions(name)
		tag, isTag := strings.CutPrefix(name, "#")
		switch {
		case err != nil && !isTag:
			return 0, err
		case ticks == 0:
			return 0, failure("Can't schedule for current tick")
		case !isTag && functions[0].macro() && s.version.since("1.21.4"):
			return 0, failure("Can't schedule a macro")
		}
		timers, due := &s.Timers[s.world(src.dim.index)], timer{name, s.gameTime(src.dim.index) + ticks}
		if replace {
			cancel(timers, name)
		}
		if !slices.Contains(*timers, due) {
			*timers = append(*timers, due)
			slices.SortStableFunc(*timers, func(a, b timer) int { return a.At - b.At })
		}
		if isTag {
			src.announcef("Scheduled tag '%s' in %d "+s.version.from("1.21.4", "tick(s)", "ticks")+" at gametime %d", tag, ticks, due.At)
		} else {
			src.announcef("Scheduled function '%s' in %d tick(s) at gametime %d", name, ticks, due.At)
		}
		return due.At % maxInt, nil
	}
}

func cancel(timers *[]timer, name string) (removed int) {
	before := len(*timers)
	*timers = slices.DeleteFunc(*timers, func(t timer) bool { return t.Name == name })
	return before - len(*timers)
}

// clearSchedule takes the name as typed, so one without its namespace matches nothing.
func (p *parser) clearSchedule() action {
	p.space()
	s, name, id := p.s, p.Rest(), p.s.version.from("26.2", "ID", "id")
	return func(src *source) (int, error) {
		removed := cancel(&s.Timers[s.world(src.dim.index)], name)
		if removed == 0 {
			return 0, failf("No schedules with %s %s", id, name)
		}
		src.announcef("Removed %d schedule(s) with "+id+" %s", removed, name)
		return removed, nil
	}
}

func (s *Server) runTimers() {
	for dim := range s.Timers {
		for timers := &s.Timers[dim]; len(*timers) > 0 && (*timers)[0].At <= s.gameTime(dim); {
			name := (*timers)[0].Name
			*timers = slices.Delete(*timers, 0, 1)
			s.runAll(name)
		}
	}
}
