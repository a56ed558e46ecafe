package daemon

import (
	"context"
	"errors"
	"os"

	"chessuhc/director"
	"chessuhc/internal/daemon/session"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/rcon"
)

// health is how the last turns went.
type health struct {
	connected bool
	problem   director.Text // why the game cannot be refereed now
	printed   string        // the same, as the console last had it
	failures  int           // turns in a row
}

// note tells the console when refereeing stops and when it resumes, but not of a single hiccup.
func (h *health) note(err error, n *notices) {
	if err == nil {
		if h.printed != "" {
			n.log.Info("refereeing again")
		}
		*h = health{connected: true}
		return
	}
	if h.failures++; passing(err) && h.failures < session.Patience {
		return
	}
	h.connected = !errors.Is(err, rcon.ErrNotSent) && !errors.Is(err, rcon.ErrNoReply)
	h.problem = explain(err, n.settings.config.RCON.Address)
	if line := n.render(h.problem); line != h.printed {
		n.log.Warn(n.render(director.Say("daemon.cannot_referee", director.With("Reason", h.problem))))
		h.printed = line
	}
}

// passing reports whether an error may well be gone at the next try.
func passing(err error) bool {
	return errors.Is(err, protocol.ErrUnclear) || errors.Is(err, protocol.ErrOutOfTurn) || errors.Is(err, rcon.ErrNoReply) && !timedOut(err)
}

func timedOut(err error) bool {
	return errors.Is(err, os.ErrDeadlineExceeded) || errors.Is(err, context.DeadlineExceeded)
}

// explain turns a failure to reach the server into a sentence with its fix.
func explain(err error, address string) director.Text {
	say := func(id string) director.Text {
		return director.Say("daemon.problem."+id, lang.Word("Address", address))
	}
	switch {
	case errors.As(err, new(*lang.Error)):
	case errors.Is(err, rcon.ErrWrongPassword):
		return say("password")
	case timedOut(err):
		return say("hung")
	case errors.Is(err, rcon.ErrNotRCON):
		return say("not_rcon")
	case errors.Is(err, rcon.ErrNotSent):
		return say("unreachable")
	case errors.Is(err, rcon.ErrNoReply):
		return say("dropped")
	case errors.Is(err, protocol.ErrUnclear), errors.Is(err, protocol.ErrOutOfTurn):
		return say("garbled")
	case errors.Is(err, context.Canceled):
		return say("closing")
	}
	return lang.TextOf(err)
}
