package doctor

import (
	"context"
	"errors"
	"regexp"
	"slices"

	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/setup/config"
	"chessuhc/rcon"
)

// Report is the results so far, each with what was said to the server for it. It holds names and
// addresses, and so is only for the host's own screen: Shared is what may leave their machine.
type Report struct {
	Complete bool // the server and its pack answered, so every check was run

	config             *config.Config
	minecraft, flavour string
	secret             bool // a game or a lobby is open
	names              []string
	entries            []entry
	pending            []Exchange
	repeats            map[Exchange]int // of the pending ones, less their numbers
}

type entry struct {
	probe.Result
	private   bool // its detail is about the host's machine or people
	exchanges []Exchange
}

// Exchange is a command and the server's raw reply.
type Exchange struct {
	Command string `json:"command"`
	Reply   string `json:"reply"`
	Lost    string `json:"lost,omitempty"` // why there is no reply
}

// A step that waits for a player polls all the while, so only so many exchanges that differ by numbers alone are kept.
const mostRepeats = 6

var number = regexp.MustCompile(`-?\d+(\.\d+)?`)

// Hear notes an exchange, for the next result that is added.
func (r *Report) Hear(command, reply string, err error) {
	e := Exchange{Command: command, Reply: reply}
	// The error's own words hold the address.
	switch {
	case errors.Is(err, rcon.ErrNotSent):
		e.Lost = "not sent"
	case err != nil:
		e.Lost = "no reply"
	}
	if r.repeats == nil {
		r.repeats = map[Exchange]int{}
	}
	kind := Exchange{number.ReplaceAllString(command, ""), number.ReplaceAllString(reply, ""), e.Lost}
	if r.repeats[kind]++; r.repeats[kind] <= mostRepeats {
		r.pending = append(r.pending, e)
	}
}

// Add adds a result, with all that has been heard since the last.
func (r *Report) Add(result probe.Result) {
	r.entries = append(r.entries, entry{Result: result, exchanges: r.pending})
	r.pending, r.repeats = nil, nil
}

func (r *Report) addPrivate(results ...probe.Result) {
	for _, result := range results {
		r.Add(result)
		r.entries[len(r.entries)-1].private = true
	}
}

// Results lists them in order.
func (r *Report) Results() (results []probe.Result) {
	for _, e := range r.entries {
		results = append(results, e.Result)
	}
	return results
}

// Hide adds a player's name to those that Shared takes out.
func (r *Report) Hide(name string) {
	if name != "" && !slices.Contains(r.names, name) {
		r.names = append(r.names, name)
	}
}

var brand = regexp.MustCompile(`running (\w+) version`)

// identify notes which server this is.
func (r *Report) identify(poll protocol.Poll, about string) {
	r.minecraft, r.flavour = poll.Minecraft, "vanilla"
	if version, known := r.config.Version(); known && r.minecraft == "" {
		r.minecraft = version.ID
	}
	if m := versionReply.FindStringSubmatch(about); m != nil {
		r.minecraft = m[1]
	}
	if m := brand.FindStringSubmatch(about); m != nil {
		r.flavour = m[1]
	} else if bukkit.MatchString(about) {
		r.flavour = "Bukkit"
	}
}

// overheard is a connection whose exchanges go into a report.
type overheard struct {
	protocol.Conn
	report *Report
}

func (o overheard) Exec(ctx context.Context, command string) (string, error) {
	reply, err := o.Conn.Exec(ctx, command)
	o.report.Hear(command, reply, err)
	return reply, err
}
