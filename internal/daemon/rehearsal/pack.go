package rehearsal

import (
	"context"
	"errors"
	"slices"

	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/protocol"
)

// tickFunction sets a score that only the tick function clears.
func tickFunction(ctx context.Context, r *run) probe.Result {
	r.send(ctx, one(r.as("scoreboard players set @s cu.taken 1")))
	r.pass(ctx, 4)
	switch left := r.measure(ctx, "scoreboard players get @s cu.taken")[0]; {
	case left != 0:
		return failed("it does not run")
	case r.now.Settings.Standby:
		result := failed("the server does not call it, and the pack keeps its own time instead")
		result.Fix = "look in the server's log for \"Couldn't load tag minecraft:tick\", and mend or remove the pack that it names"
		return result
	}
	return passed("")
}

// page is the most events that one poll returns.
const page = 64

// longReply fills the ledger, since one player's poll is far shorter than a full game's.
func longReply(ctx context.Context, r *run) probe.Result {
	r.forget(ctx)
	fill := together(one(protocol.Command{Text: `data modify storage chessuhc:tmp event set value {kind:"rehearsal",name:"as long as a trigger"}`}),
		slices.Repeat(one(r.as("function chessuhc:ledger/append")), 8))
	for range page / 8 {
		r.send(ctx, fill)
	}
	if r.err != nil {
		return failed("%v", r.err)
	}
	// Neither goes through the session, which can do nothing while its polls are cut.
	client := r.session.Client()
	poll, err := protocol.Retry(func() (protocol.Poll, error) { return client.Poll(ctx, true) })
	_, dropErr := client.Insist(ctx, "function chessuhc:ledger/drop")
	r.fail(ctx, dropErr)
	if errors.Is(err, protocol.ErrUnclear) {
		result := failed("a poll as long as a full game's does not come back whole: %v", err)
		result.Fix = "reach RCON with no proxy or panel in between; otherwise " + usualFix
		return result
	}
	if r.fail(ctx, err); len(poll.Events) != page {
		return failed("the poll held %d of %d events", len(poll.Events), page)
	}
	return passed("a poll of %d events came back whole", page)
}
