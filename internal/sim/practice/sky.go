package practice

import (
	"cmp"
	"strings"

	"chessuhc/internal/sim/practice/catalog"
)

const (
	dayTicks = 24000
	// The game draws these lengths by chance.
	clearTicks = 96000
	rainTicks  = 18000
)

// weather is the overworld's.
type weather struct {
	Raining, Thundering bool
	Left                int // ticks until it changes by itself
	Rain, Thunder       int // in hundredths, which follow the two switches at one a tick
}

// raining is what predicates see, which lags behind the command.
func (w *weather) raining() bool    { return w.Rain > 20 }
func (w *weather) thundering() bool { return w.Rain*w.Thunder > 9000 }

func (s *Server) tickSky() {
	for dim := range s.DayTime[:1+2*bit(s.options.Paper)] {
		s.DayTime[dim] += s.rule(dim, "advance_time")
	}
	w := &s.Weather
	if w.Left -= s.rule(overworld, "advance_weather"); w.Left < 0 {
		w.set(!w.Raining, false, 0)
	}
	follow := func(level int, on bool) int { return max(0, min(100, level+2*bit(on)-1)) }
	w.Rain, w.Thunder = follow(w.Rain, w.Raining), follow(w.Thunder, w.Thundering)
}

func (w *weather) set(raining, thundering bool, ticks int) {
	w.Raining, w.Thundering, w.Left = raining, thundering, cmp.Or(ticks, []int{clearTicks, rainTicks}[bit(raining)])
}

func (p *parser) weather() action {
	s, kind, ticks := p.s, p.choice("clear rain thunder", ""), 0
	if p.More() {
		ticks = p.duration()
	}
	done := "Set the weather to " + strings.Replace(kind, "thunder", s.version.from("26.3", "rain and thunder", "rain & thunder"), 1)
	return func(src *source) (int, error) {
		if s.world(src.dim.index) == overworld {
			s.Weather.set(kind != "clear", kind == "thunder", ticks)
		}
		src.announcef("%s", done)
		return cmp.Or(ticks, -1), nil
	}
}

// clockAction is what `time` does once it has the clock of the day.
type clockAction func(src *source, clock *int) (int, error)

func (p *parser) time() action {
	s := p.s
	var run clockAction
	switch verb := p.choice("query set add", s.version.from("26.1", "of pause rate resume", "")); {
	case verb != "query":
		run = p.setTime(verb == "add")
	case p.optional("gametime"):
		format := s.version.from("26.1", "The game time is %d tick(s)", "The time is %d")
		return func(src *source) (int, error) {
			now := s.gameTime(src.dim.index)
			src.answerf(format, now)
			return now % maxInt, nil
		}
	default:
		run = p.queryTime()
	}
	return func(src *source) (int, error) {
		switch dim := src.dim.index; {
		case dim == overworld || !s.version.since("26.1"):
			return run(src, &s.DayTime[s.world(dim)])
		case dim == nether:
			return 0, failf("There is no default clock in dimension %s", dimensionIDs[dim])
		}
		return 0, s.notModelled("the End's clock")
	}
}

// queryTime reads `day` as the number of days, but from 26.1 as the time of day.
func (p *parser) queryTime() clockAction {
	format, unit, period := "The time is %d", 1, dayTicks
	switch {
	case !p.s.version.since("26.1"):
		if p.choice("day daytime", "") == "day" {
			unit, period = dayTicks, maxInt
		}
	case p.optional("time"):
		format, period = "Clock minecraft:overworld is at %d tick(s)", maxInt
	default:
		format = "Timeline minecraft:day is at %d tick(s)"
		if id := p.resource("timeline", catalog.Of("day moon early_game villager_schedule")); id != "minecraft:day" {
			p.unmodelled("the timeline " + id)
		}
		if p.optional("repetition") {
			format, unit, period = "Timeline minecraft:day has passed %d repetition(s)", dayTicks, maxInt
		}
	}
	return func(src *source, clock *int) (int, error) {
		n := *clock / unit % period
		src.answerf(format, n)
		return n, nil
	}
}

var timeMarkers = map[string]int{"day": 1000, "noon": 6000, "night": 13000, "midnight": 18000}

func (p *parser) setTime(add bool) clockAction {
	v, start := p.s.version, p.Pos
	p.space()
	marker := p.Token()
	if v.since("26.1") {
		marker = strings.TrimPrefix(marker, "minecraft:")
	}
	ticks, named := timeMarkers[marker]
	if !named || add {
		p.Pos = start
		ticks = p.duration()
	}
	return func(src *source, clock *int) (int, error) {
		to := *clock*bit(add) + ticks
		switch {
		case !v.since("26.1"):
			*clock = to
			src.announcef("Set the time to %d", []int{to, to % dayTicks}[bit(add)])
			return to % dayTicks, nil
		case named && *clock%dayTicks == ticks && v.since("26.3"):
			return 0, failf("Clock minecraft:overworld is already at time marker minecraft:%s", marker)
		case named: // a marker moves the clock forwards
			*clock += dayTicks - (*clock-ticks+dayTicks)%dayTicks
			src.announcef("Set minecraft:overworld to time marker minecraft:%s", marker)
		case !add && to == *clock && v.since("26.3"):
			return 0, failf("Clock minecraft:overworld is already set to %d tick(s)", to)
		default:
			*clock = to
			src.announcef("Set minecraft:overworld to %d tick(s)", to)
		}
		return *clock % maxInt, nil
	}
}
