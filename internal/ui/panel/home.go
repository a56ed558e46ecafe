package panel

import (
	"fmt"
	"slices"
	"strconv"

	"chessuhc/director"
	"chessuhc/internal/api"
)

// The phases of api.Status that come before the deal.
const (
	idle  = "idle"
	lobby = "lobby"
)

func (in Input) during(phases ...string) bool { return slices.Contains(phases, in.View.Phase) }

func (in Input) home() Outcome {
	p := in.newPage(say("title"), 2)
	p.line(say("phase."+in.View.Phase, number("Episode", in.View.Episode), director.With("Clock", clock(in.View.Seconds))))
	in.addHealth(p)
	if in.during(idle, lobby) {
		in.addTotal(p)
		p.button(say("roles"), goRoles)
		in.offerSuggest(p)
		p.hinted(words("preset", "label"), words("preset", "hint"), goPresets)
		p.button(say("structures"), goStructures)
	}
	if in.during(lobby) {
		p.button(say("spectators"), goSpectators)
	}
	for _, spec := range api.Specs {
		switch {
		case !spec.Offered(in.View):
		case spec.Name == "timer":
			p.button(say("timer"), goTimer, in.View.Period())
		case clickable(spec):
			p.hinted(spec.Words("label"), spec.Words("hint"), goCommand, spec.Name, in.View.Period())
		}
	}
	return p.show()
}

func (in Input) addHealth(p *page) {
	health := in.View.Health
	if health.Problem != "" {
		p.line(director.Plain(health.Problem))
	}
	if n := len(health.ConfigError); n > 0 {
		p.line(say("config_error", number("Count", n), word("First", health.ConfigError[0])))
	}
	if n := len(health.Skipped); n > 0 {
		p.line(say("skipped", number("Count", n), word("First", health.Skipped[0])))
	}
	for _, change := range health.Waiting {
		p.line(director.Plain(change))
	}
}

func (in Input) timer() Outcome {
	if in.arg(1) != in.View.Period() {
		return in.home().stale()
	}
	if seconds, err := strconv.Atoi(in.arg(2)); err == nil {
		return in.ask(say("timer"), api.Command{Name: "timer", Seconds: seconds}, goHome)
	}
	p := in.newPage(say("timer"), 5)
	p.line(say("timer_help", director.With("Clock", clock(in.View.Seconds))))
	offer := func(label director.Text, seconds int) {
		p.button(label, goTimer, in.View.Period(), strconv.Itoa(seconds))
	}
	if next := in.View.NextEpisode; next > 0 {
		offer(say("next_episode"), next)
	}
	const step, furthest = 5 * 60, 2 * 60 * 60
	for seconds := 0; seconds <= furthest; seconds += step {
		offer(clock(seconds), seconds)
	}
	return p.showWithBack(goHome)
}

func clock(seconds int) director.Text {
	if seconds >= 3600 {
		return director.Plain(fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60))
	}
	return director.Plain(fmt.Sprintf("%d:%02d", seconds/60, seconds%60))
}
