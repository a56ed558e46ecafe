package rehearsal

import (
	"context"
	"fmt"
	"slices"
	"time"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/protocol"
)

// menuButton first types what a button would, which needs no player, and then has them press one.
func menuButton(ctx context.Context, r *run) probe.Result {
	r.ready(ctx, playing)
	typed := r.tokens(1)
	r.send(ctx, one(r.as(fmt.Sprintf("trigger %s set %d", mccmd.MenuTrigger, typed))))
	if r.beat(ctx); !r.pressed(typed, typed) {
		return failed("/trigger %s does not reach the referee", mccmd.MenuTrigger)
	}
	menu := mccmd.Menu{
		Title: r.words("title"), Lines: []string{r.words("menu"), r.words("complain")}, Close: r.words("button.close"),
		Buttons: r.buttons("press"), Token: r.tokens(1), Columns: 1,
	}
	if !r.builder.Version.Dialogs() {
		menu.Lines = menu.Lines[:1] // the other is in the chat already
	}
	result, _ := r.ask(ctx, r.builder.Menu(r.id, menu), byItem, func() bool { return r.pressed(menu.Token, menu.Token) })
	return result
}

func gKey(ctx context.Context, r *run) probe.Result {
	if !r.builder.Version.Dialogs() {
		return skipped("only from Minecraft 1.21.6")
	}
	result, _ := r.ask(ctx, r.tell("key"), byItem, func() bool { return r.pressed(1, firstToken-1) })
	if result.Outcome == probe.Fail {
		result.Fix = "restart the server, which reads that menu only when it starts, and see that G is still the key for Quick Actions; otherwise " + usualFix
	}
	return result
}

func hud(ctx context.Context, r *run) probe.Result {
	r.send(ctx, one(mccmd.Clock(r.now.Tick, 0, 1, true), r.builder.HUD(r.id, r.words("title"))))
	return r.judge(ctx, func(yes int) []protocol.Command { return r.question("hud", yes) })
}

func board(ctx context.Context, r *run) probe.Result {
	const squares = director.Side * director.Side
	menu := mccmd.Menu{Title: r.words("title"), Lines: []string{r.words("board")}, Close: r.words("button.close"), Board: true, Token: r.tokens(squares)}
	for i := range squares {
		q := director.Square{File: i % director.Side, Rank: i / director.Side}
		menu.Buttons = append(menu.Buttons, mccmd.Button{Label: "■", Color: []string{"dark_gray", "white"}[(q.File+q.Rank)%2], Square: q.String()})
	}
	menu.Buttons = append(menu.Buttons, r.buttons("yes", "no")...)
	return r.judge(ctx, func(yes int) (commands []protocol.Command) {
		if r.builder.Version.Dialogs() {
			commands = r.question("board", yes) // for a player who closes it
		}
		return append(commands, r.builder.Menu(r.id, menu)...)
	})
}

func sounds(ctx context.Context, r *run) probe.Result {
	return r.judge(ctx, func(yes int) []protocol.Command {
		return append(mccmd.Sound(r.target(), "minecraft:block.bell.use"), r.question("sounds", yes)...)
	})
}

// click asks for a right click with the power item.
func (r *run) click(ctx context.Context, prompt string) (use protocol.Event, _ probe.Result, answered bool) {
	result, answered := r.ask(ctx, r.tell(prompt), byButton, func() (seen bool) {
		use, seen = r.event(protocol.Use)
		return seen
	})
	return use, result, answered
}

// powerItem wants a plain click, since aim wants one while sneaking, and the two must be told apart.
func powerItem(ctx context.Context, r *run) probe.Result {
	r.send(ctx, r.stage.sweep())
	if r.ready(ctx, playing); r.measure(ctx, carried(mc.PowerItem))[0] != 1 {
		return failed("the player was not given it")
	}
	return r.thrice(ctx, func() (probe.Result, bool) {
		use, result, _ := r.click(ctx, "item")
		if use.Sneaking {
			return failed("a plain click counts as one made while sneaking"), true
		}
		return result, false
	})
}

// aim uses the pack's own test of what a player looks at, on a golem for want of a second player.
func aim(ctx context.Context, r *run) probe.Result {
	if r.ready(ctx, playing); !r.summonGolem(ctx) {
		return noGolem()
	}
	v := r.builder.Version
	lookingAt := func(kind string) string {
		return fmt.Sprintf(`execute if predicate {%s:"minecraft:entity_properties",entity:"this",predicate:{%s}}`, v.ConditionKey(), v.OfPlayer("looking_at:{"+v.OfType(kind)+"}"))
	}
	return r.thrice(ctx, func() (probe.Result, bool) {
		use, result, answered := r.click(ctx, "aim")
		if !answered {
			return result, false
		}
		// A test that the server ignores would pass for anything.
		switch n := r.measure(ctx, lookingAt(golem), lookingAt("minecraft:horse")); {
		case n[1] > 0:
			return failed("the server says that the player looks at something that is not there"), false
		case n[0] == 0:
			return failed("the server does not see the player look at the golem"), true
		case !use.Sneaking:
			return failed("the server does not see the player sneak"), true
		}
		return result, false
	})
}

func (r *run) freeze(ctx context.Context, frozen bool) {
	if r.err != nil {
		return
	}
	r.frozen = true // until it is known not to be
	_, err := protocol.Retry(func() (bool, error) { return true, r.session.Client().Freeze(ctx, frozen) })
	r.frozen = frozen || err != nil
	r.fail(ctx, err)
}

// pause freezes time as the daemon does. The player must be held still, and their click must still arrive.
func pause(ctx context.Context, r *run) probe.Result {
	paused, code := playing, r.config.Language
	paused.Immune, paused.Harmless, paused.Held, paused.Sheltered = true, true, true, true
	r.send(ctx, r.stage.sweep())
	r.pass(ctx, director.Second/2) // a click so soon after the last would be taken for a held button
	r.send(ctx, slices.Concat(one(mccmd.Pause(), r.builder.HUDNote(code, lang.Render(code, director.Say("daemon.hud.paused")))), r.stand(paused)))
	r.freeze(ctx, true)
	speed := r.measure(ctx, r.attribute("movement_speed"))[0]
	began := r.now.Tick
	r.until(ctx, time.Second, func() bool { return false })
	_, result, answered := r.click(ctx, "pause")
	ran := r.now.Tick - began
	r.freeze(ctx, false)
	r.send(ctx, one(mccmd.Resume(), r.builder.HUDNote(code, "")), r.stand(playing))
	r.pass(ctx, 2)
	switch {
	case ran != 0:
		return failed("%d ticks went by while time was frozen", ran)
	case speed != 0:
		return failed("the player could still walk")
	case answered:
		return passed("time and the player stood still, and a click still arrived")
	}
	return result
}
