package panel

import (
	"fmt"
	"slices"
	"strconv"

	"chessuhc/director"
	"chessuhc/internal/api"
)

// The phases of api.Status.
const (
	idle    = "idle"
	lobby   = "lobby"
	playing = "playing"
	paused  = "paused"
	ended   = "ended"
)

func (in Input) during(phases ...string) bool { return slices.Contains(phases, in.View.Phase) }

// period names the stretch of the evening that a button belongs to, so that a
// Stop offered in the lobby cannot end the game dealt since. A pause does not end it.
func (in Input) period() string {
	phase := in.View.Phase
	if phase == paused {
		phase = playing
	}
	return phase + "/" + in.View.LastGame
}

func (in Input) home() Outcome {
	p := in.newPage(say("title"), 2)
	p.line(say("phase."+in.View.Phase, number("Episode", in.View.Episode), director.With("Clock", clock(in.View.Seconds))))
	in.addHealth(p)
	act := func(name string) {
		p.hinted(say("act."+name), say("hint."+name), goAct, name, in.period())
	}
	if in.during(idle, lobby) {
		in.addTotal(p)
		p.button(say("roles"), goRoles)
		act("suggest")
	}
	switch in.View.Phase {
	case idle:
		act("start")
	case lobby:
		act("rolegive")
		p.button(say("spectators"), goSpectators)
	case playing:
		act("pause")
	case paused:
		act("resume")
	}
	if in.during(playing, paused) {
		p.button(say("timer"), goTimer, in.period())
	}
	for _, tool := range tools {
		if len(in.candidates(tool)) > 0 {
			p.hinted(say("act."+tool), say("hint."+tool), goReferee, tool, in.period())
		}
	}
	if in.during(playing, paused, ended) {
		act("rematch")
	} else {
		p.button(say("structures"), goStructures)
	}
	if !in.during(idle) {
		act("stop")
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
	for _, change := range health.Waiting {
		p.line(director.Plain(change))
	}
}

// act carries out a command that needs no choice, asking first if something would be lost.
func (in Input) act() Outcome {
	name := in.arg(1)
	if in.arg(2) != in.period() {
		return in.home().stale()
	}
	loses := name == "stop" || name == "rematch" || name == "suggest" && in.total() > 0
	if loses && in.arg(3) != yes {
		return in.confirm(say("act."+name), say("ask."+name, number("Count", in.View.Connected)), goHome)
	}
	switch name {
	case "suggest":
		return do(api.Command{Name: name, Apply: true}, goRoles)
	case "rolegive", "resume":
		// Play starts at once, and a dialog would stand in the admin's way.
		return do(api.Command{Name: name})
	case "start", "pause", "stop", "rematch":
		return do(api.Command{Name: name}, goHome)
	}
	return in.home()
}

func (in Input) timer() Outcome {
	if in.arg(1) != in.period() {
		return in.home().stale()
	}
	if seconds, err := strconv.Atoi(in.arg(2)); err == nil {
		return do(api.Command{Name: "timer", Seconds: seconds}, goHome)
	}
	p := in.newPage(say("timer"), 5)
	p.line(say("timer_help", director.With("Clock", clock(in.View.Seconds))))
	offer := func(label director.Text, seconds int) {
		p.button(label, goTimer, in.period(), strconv.Itoa(seconds))
	}
	if length := in.View.EpisodeSeconds; length > 0 {
		offer(say("next_episode"), (in.View.Seconds/length+1)*length)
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
