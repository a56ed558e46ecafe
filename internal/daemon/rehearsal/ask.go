package rehearsal

import (
	"context"
	"slices"

	"chessuhc/internal/daemon/reconcile"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/protocol"
)

const firstToken = reconcile.FirstToken

// complaint is how a player says that what they were asked to do has no effect. Without
// one, a button that sends nothing could not be told from a player who is away.
type complaint int

const (
	byItem   complaint = iota // a right click with the power item
	byButton                  // for the steps that try that item
)

// tokens returns the first of n that no earlier button has.
func (r *run) tokens(n int) int {
	r.token += n
	return r.token - n
}

func (r *run) buttons(ids ...string) (buttons []mccmd.Button) {
	for _, id := range ids {
		buttons = append(buttons, mccmd.Button{Label: r.words("button." + id)})
	}
	return buttons
}

// pressed reports whether the player has sent a trigger's value from first to last.
func (r *run) pressed(first, last int) bool {
	return slices.ContainsFunc(r.events, func(e protocol.Event) bool {
		return e.Kind == protocol.Trigger && e.Name == mccmd.MenuTrigger && first <= e.Value && e.Value <= last
	})
}

// ask shows a prompt, and waits until the player has done something. If they have not, the result says why.
func (r *run) ask(ctx context.Context, prompt []protocol.Command, how complaint, done func() bool) (_ probe.Result, answered bool) {
	r.forget(ctx)
	token := r.tokens(1)
	if how == byButton {
		r.send(ctx, prompt, r.builder.Buttons(r.target(), r.buttons("nothing"), token))
	} else {
		r.send(ctx, mccmd.Chat(r.target(), r.words("complain"), ""), prompt)
	}
	r.send(ctx, mccmd.Sound(r.target(), "minecraft:block.note_block.pling"))
	complained := false
	r.until(ctx, r.wait, func() bool {
		if answered = done(); how == byItem {
			_, complained = r.event(protocol.Use)
		} else {
			complained = r.pressed(token, token)
		}
		return answered || complained
	})
	switch {
	case answered:
		return passed(""), true
	case complained:
		return failed("the player tried, and says that nothing happens"), false
	}
	r.send(ctx, r.tell("skipped"))
	return skipped("the player did nothing within %s", r.wait), false
}

// thrice repeats a try that may have failed by a slip of the player's. One who gives up leaves the last failure standing.
func (r *run) thrice(ctx context.Context, try func() (result probe.Result, again bool)) probe.Result {
	result, again := try()
	for n := 1; n < 3 && again && r.err == nil; n++ {
		r.send(ctx, r.tell("again"))
		var next probe.Result
		if next, again = try(); next.Outcome != probe.Skip {
			result = next
		}
	}
	return result
}

// judge asks for a yes or a no. Show is given the token of the yes; that of the no is the next.
func (r *run) judge(ctx context.Context, show func(yes int) []protocol.Command) probe.Result {
	yes := r.tokens(2)
	result, answered := r.ask(ctx, show(yes), byItem, func() bool { return r.pressed(yes, yes+1) })
	if answered && r.pressed(yes+1, yes+1) {
		return failed("the player says no")
	}
	return result
}

// question is a message with a yes and a no in chat.
func (r *run) question(id string, yes int) []protocol.Command {
	return append(r.tell(id), r.builder.Buttons(r.target(), r.buttons("yes", "no"), yes)...)
}
