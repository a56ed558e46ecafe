// Package protocol speaks the pack's protocol over RCON: the poll that reads
// everything in one command, the numbered batches that the pack applies at
// most once, and the few questions that need a reply of their own.
//
// It checks the shape of every reply, because the server shares one reply
// buffer between all RCON clients and answers nothing during a reload. It keeps
// no state: what was sent and confirmed is the caller's to remember.
package protocol

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"chessuhc/internal/minecraft/snbt"
)

// Conn runs one command on the server.
type Conn interface {
	Exec(ctx context.Context, command string) (string, error)
}

// Client is the protocol on one connection.
type Client struct {
	Conn
	// Narrow keeps every request short, for a link that splits long packets.
	Narrow bool
}

// ErrUnclear marks an empty or misshapen reply: the command may have run, or may yet.
var ErrUnclear = errors.New("unclear reply")

func unclear(what, reply string) error {
	// The reply itself stays out of the error: it may hold positions or another player's trigger.
	return fmt.Errorf("%s: %w (%d bytes)", what, ErrUnclear, len(reply))
}

// Reading returns the command that runs some of the pack's functions and prints their answer. It is one
// step, so no tick falls in between; it works on a frozen server, and is neither logged nor shown to ops.
func Reading(steps string) string {
	return "execute " + steps + " run data get storage chessuhc:io text"
}

// Read runs a command made by Reading. The answer is NBT inside one string, which is all that Paper prints whole.
func (l Client) Read(ctx context.Context, what, command string) (snbt.Value, error) {
	reply, err := l.Exec(ctx, command)
	if err != nil {
		return snbt.Value{}, fmt.Errorf("%s: %w", what, err)
	}
	text, found := strings.CutPrefix(reply, "Storage chessuhc:io has the following contents: ")
	v, err := snbt.Parse(text)
	if err == nil {
		v, err = snbt.Parse(v.Text)
	}
	if !found || err != nil {
		return snbt.Value{}, unclear(what, reply)
	}
	return v, nil
}

// ask runs a command and returns the groups of the pattern that its reply must match.
func (l Client) ask(ctx context.Context, command string, reply *regexp.Regexp) ([]string, error) {
	what, _, _ := strings.Cut(command, " ") // the rest may be secret
	text, err := l.Exec(ctx, command)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", what, err)
	}
	groups := reply.FindStringSubmatch(text)
	if groups == nil {
		return nil, unclear(what, text)
	}
	return groups, nil
}

// Retry repeats a question that changes nothing, while another client garbles the answer.
func Retry[T any](ask func() (T, error)) (T, error) {
	answer, err := ask()
	for try := 1; try < 4 && errors.Is(err, ErrUnclear); try++ {
		answer, err = ask()
	}
	return answer, err
}

// Insist is Exec for a question that always has an answer, asked again while another client wipes it.
func (l Client) Insist(ctx context.Context, command string) (string, error) {
	return Retry(func() (string, error) {
		reply, err := l.Exec(ctx, command)
		if err == nil && reply == "" {
			verb, _, _ := strings.Cut(command, " ")
			err = unclear(verb, reply)
		}
		return reply, err
	})
}

// query is ask for a question that changes nothing, and so can be repeated.
func (l Client) query(ctx context.Context, command string, reply *regexp.Regexp) ([]string, error) {
	return Retry(func() ([]string, error) { return l.ask(ctx, command, reply) })
}

// askVanilla is ask for a command that a Paper plugin may have replaced. The
// prefix that reaches the original there is an unknown command on vanilla, so it comes second.
func (l Client) askVanilla(ctx context.Context, command string, reply *regexp.Regexp) ([]string, error) {
	groups, err := l.ask(ctx, command, reply)
	if errors.Is(err, ErrUnclear) {
		return l.ask(ctx, "minecraft:"+command, reply)
	}
	return groups, err
}
