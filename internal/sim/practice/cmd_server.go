package practice

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

func (p *parser) list() action {
	s, withIDs := p.s, p.optional("uuids")
	return func(src *source) (int, error) {
		names := listed(s.players, func(p *player) phrase {
			if withIDs {
				return phrase{p.Name, " (", p.UUID.String(), ")"}
			}
			return p.label()
		})
		src.answerf("There are %d of a max of %d players online: %s", len(s.players), s.settings.maxPlayers, names)
		return len(s.players), nil
	}
}

func (p *parser) kick() action {
	targets, reason := p.players(), "Kicked by an operator"
	if p.More() {
		p.space()
		reason = p.Rest()
	}
	return withPlayers(targets, func(src *source, players []*player) (int, error) {
		for _, p := range players {
			src.server.transcribe(p, reason)
			src.server.disconnect(p, reason)
			src.announcef("Kicked %s: %s", p.label(), reason)
		}
		return len(players), nil
	})
}

// profile reads the name of a player, who may be offline.
func (p *parser) profile() func() (string, uuid) {
	s := p.s
	if p.space(); p.Peek() == '@' {
		p.unmodelled("a selector in place of an account")
	}
	name := p.Token()
	return func() (string, uuid) {
		if online := s.byName(name); online != nil {
			return online.Name, online.UUID
		}
		return name, s.idFor(name)
	}
}

func (p *parser) op() action {
	s, profile := p.s, p.profile()
	return func(src *source) (int, error) {
		name, id := profile()
		if s.operator(id) != nil {
			return 0, failure("Nothing changed. The player already is an operator")
		}
		s.ops = append(s.ops, operator{UUID: id.String(), Name: name, Level: s.settings.opLevel})
		s.saveOperators()
		src.announcef("Made %s a server operator", name)
		return 1, nil
	}
}

func (p *parser) deop() action {
	s, profile := p.s, p.profile()
	return func(src *source) (int, error) {
		name, id := profile()
		if s.operator(id) == nil {
			return 0, failure("Nothing changed. The player is not an operator")
		}
		listed := *s.operator(id)
		s.ops = slices.DeleteFunc(s.ops, func(op operator) bool { return op == listed })
		s.saveOperators()
		src.announcef("Made %s no longer a server operator", name)
		return 1, nil
	}
}

func (p *parser) saveAll() action {
	p.optional("flush")
	return func(src *source) (int, error) {
		src.answerf("Saving the game (this may take a moment!)")
		src.server.stats.Saves++
		if src.server.saveWorld(); src.server.failure != nil {
			return 0, failure("Unable to save the game (is there enough disk space?)")
		}
		src.announcef("Saved the game")
		return 1, nil
	}
}

func (p *parser) stop() action {
	return func(src *source) (int, error) {
		src.announcef("Stopping the server")
		src.server.stopping = true
		return 1, nil
	}
}

func (p *parser) version() action {
	v := p.s.version
	format := fmt.Sprint(v.pack)
	if v.since("1.21.9") {
		format = fmt.Sprintf("%d.%d", v.pack, v.packMinor)
	}
	lines := []string{
		"Server version info:", "id = " + v.id, "name = " + v.id, fmt.Sprint("data = ", v.data), "series = main",
		fmt.Sprintf("protocol = %d (0x%[1]x)", v.protocol), "build_time = Thu Jan 01 00:00:00 UTC 1970",
		"pack_resource = 0", "pack_data = " + format, "stable = yes",
	}
	return func(src *source) (int, error) {
		for _, line := range lines {
			src.server.reply(src.sender, line)
		}
		return 1, nil
	}
}

func (p *parser) tick() action {
	s, verb := p.s, p.choice("freeze unfreeze query", "rate sprint step")
	return func(src *source) (int, error) {
		if verb != "query" {
			s.frozen = verb == "freeze"
			src.announcef("The game is %s", []string{"running normally", "frozen"}[bit(s.frozen)])
			return bit(s.frozen), nil
		}
		switch {
		case s.frozen:
			src.answerf("The game is frozen")
		case s.tickTime > 50*time.Millisecond:
			src.answerf("The game is running, but can't keep up with the target tick rate")
		default:
			src.answerf("The game is running normally")
		}
		ms := s.tickTime.Seconds() * 1000
		src.answerf("Target tick rate: 20.0 per second.\nAverage time per tick: %.1fms (Target: 50.0ms)", ms)
		src.answerf("Percentiles: P50: %.1fms P95: %.1[1]fms P99: %.1[1]fms%s: 100", ms, s.version.from("1.21.9", ". Sample", ", sample"))
		return 20, nil
	}
}

func (p *parser) difficulty() action {
	const names = "peaceful easy normal hard"
	s, wanted := p.s, ""
	if p.More() {
		wanted = p.choice(names, "")
	}
	return func(src *source) (int, error) {
		switch wanted {
		case "":
			src.answerf("The difficulty is %s", titled(s.Difficulty))
			return slices.Index(strings.Fields(names), s.Difficulty), nil
		case s.Difficulty:
			return 0, failf("The difficulty did not change; it is already set to %s", wanted)
		}
		s.Difficulty = wanted
		src.announcef("The difficulty has been set to %s", titled(wanted))
		return 0, nil
	}
}

func (p *parser) random() action {
	p.choice("value", "roll reset")
	p.space()
	r := p.readSpan(true)
	p.end()
	low, high := toInt(r.low), toInt(r.high)
	return func(src *source) (int, error) {
		if low == high {
			return 0, failure("The range of the random value must be at least 2")
		}
		if high-low >= maxInt {
			return 0, failure("The range of the random value must be at most 2147483646")
		}
		n := low + src.server.dice.IntN(high-low+1)
		src.answerf("Randomized value: %d", n)
		return n, nil
	}
}

func (p *parser) setworldspawn() action {
	s, at := p.s, newSelector().origin
	if p.More() {
		at = p.blockPos()
		p.end()
	}
	return func(src *source) (int, error) {
		if src.dim.index != overworld {
			return 0, s.notModelled("a world spawn outside the overworld")
		}
		s.Spawn = at.at(src).block()
		src.announcef("Set the world spawn point to %s %s", spell(s.Spawn), s.version.from("1.21.9", "[0.0, 0.0] in minecraft:overworld", "[0.0]"))
		return 1, nil
	}
}
