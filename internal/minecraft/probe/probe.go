// Package probe holds what chessuhc assumes of a server, as a table of commands
// and the replies that they must get. Tests run it on the practice server and
// `doctor` on the host's, so that a wrong assumption shows before a game, by name.
package probe

import (
	"context"
	"fmt"
	"regexp"
	"slices"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/protocol"
)

// Probe is one assumption.
type Probe struct {
	Name      string
	Fix       string // empty for the usual advice
	Quick     bool   // harmless and valid on a sound server: run at each start
	Intrusive bool   // players could notice: never run during a game
	Player    bool   // needs someone online
	Since     string // the first version that it applies to

	Steps   []Step
	Cleanup []string // always run
}

// Step is a command, and a pattern that its reply must match.
type Step struct{ Command, Want string }

// Subject is the server to probe.
type Subject struct {
	Client  protocol.Client
	Version mc.Version
	Playing bool // a game is on
}

// Outcome is how a probe went.
type Outcome string

// The outcomes.
const (
	Pass Outcome = "pass"
	Fail Outcome = "FAIL"
	Warn Outcome = "warn"
	Skip Outcome = "skip"
)

// Result is a line of the report.
type Result struct {
	Name    string
	Outcome Outcome
	Detail  string // what was seen, or why it was skipped
	Fix     string
}

func (r Result) String() string {
	s := fmt.Sprintf("%s  %s", r.Outcome, r.Name)
	if r.Detail != "" {
		s += ": " + r.Detail
	}
	if r.Fix != "" {
		s += "\n      fix: " + r.Fix
	}
	return s
}

const usualFix = "check that server.minecraft names the server's real version, and look in its log for \"Failed to load function\"; " +
	"if a plugin or mod replaces this command, remove it; otherwise report this line with the server's version"

// Quick lists the probes that the daemon runs when it connects.
func Quick(v mc.Version) []Probe {
	return slices.DeleteFunc(All(v), func(p Probe) bool { return !p.Quick })
}

// Run runs probes in order.
func Run(ctx context.Context, probes []Probe, s Subject) []Result {
	var results []Result
	for _, p := range probes {
		results = append(results, p.run(ctx, s))
	}
	return results
}

// Another RCON client, such as the daemon, can garble a reply.
const attempts = 3

func (p Probe) run(ctx context.Context, s Subject) Result {
	r := Result{Name: p.Name, Outcome: Skip}
	switch {
	case p.Since != "" && !s.Version.Since(p.Since):
		r.Detail = "only from Minecraft " + p.Since
		return r
	case p.Intrusive && s.Playing:
		r.Detail = "refused while a game is on"
		return r
	case p.Player:
		if poll, err := s.Client.Poll(ctx, false); err == nil && poll.Online == 0 {
			r.Detail = "needs a player; join the server and run doctor again"
			return r
		}
	}
	for range attempts {
		if r.Detail = p.attempt(ctx, s.Client); r.Detail == "" {
			r.Outcome = Pass
			return r
		}
	}
	r.Outcome, r.Fix = Fail, p.Fix
	if r.Fix == "" {
		r.Fix = usualFix
	}
	return r
}

// attempt returns what went wrong, if anything.
func (p Probe) attempt(ctx context.Context, l protocol.Client) string {
	defer func() {
		for _, command := range p.Cleanup {
			// Even after Ctrl-C; and with no connection there is nothing more to try.
			_, _ = l.Exec(context.WithoutCancel(ctx), command)
		}
	}()
	for _, step := range p.Steps {
		want := regexp.MustCompile(step.Want)
		reply, err := l.Exec(ctx, step.Command)
		if err != nil {
			return err.Error()
		}
		if want.MatchString(reply) {
			continue
		}
		// A garbled reply can be part of a poll, with positions in it.
		if regexp.MustCompile(`chessuhc:io|\bp:\[|\bf:\d`).MatchString(reply) {
			reply = "(part of a poll)"
		}
		return fmt.Sprintf("`%.90s` answered %.200q", step.Command, reply)
	}
	return ""
}
