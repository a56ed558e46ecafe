package rehearsal

import (
	"context"
	"fmt"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/minecraft/protocol"
)

// step is one line of the rehearsal's output. Each puts the player as it needs them, so one that fails takes no other down.
type step struct {
	name  string
	do    func(context.Context, *run) probe.Result
	vital bool // going on without it would put the player's things or the host's world at risk
}

var steps = []step{
	{name: "stage", do: buildStage, vital: true},
	{name: "stash", do: stash, vital: true},
	{name: "tick function", do: tickFunction},
	{name: "long reply", do: longReply},
	{name: "far teleport", do: farTeleport},
	{name: "kit", do: kit},
	{name: "hearts", do: hearts},
	{name: "resistance", do: resistance},
	{name: "sword hit", do: swordHit},
	{name: "structure", do: structure},
	{name: "menu button", do: menuButton},
	{name: "G key", do: gKey},
	{name: "HUD", do: hud},
	{name: "board", do: board},
	{name: "sounds", do: sounds},
	{name: "strength", do: strength},
	{name: "power item", do: powerItem},
	{name: "aim", do: aim},
	{name: "pause", do: pause},
	{name: "second life", do: secondLife},
	{name: "death and drops", do: deathAndDrops},
	{name: "giving back", do: giveBack},
}

func passed(format string, args ...any) probe.Result {
	return probe.Result{Outcome: probe.Pass, Detail: fmt.Sprintf(format, args...)}
}

func failed(format string, args ...any) probe.Result {
	return probe.Result{Outcome: probe.Fail, Detail: fmt.Sprintf(format, args...)}
}

func skipped(format string, args ...any) probe.Result {
	return probe.Result{Outcome: probe.Skip, Detail: fmt.Sprintf(format, args...)}
}

// words is a message of the rehearsal's catalogue, in the config's language.
func (r *run) words(id string) string {
	return lang.Render(r.config.Language, director.Say("rehearsal."+id))
}

func (r *run) tell(id string) []protocol.Command {
	return mccmd.Chat(r.target(), r.words(id), director.ToneAlert)
}

// The standings that the steps start from. The pack changes what a Live player carries, so until
// their own things are stashed they are only waiting. Adventure mode keeps the stage whole.
var (
	waiting = director.Standing{Mode: director.Adventure, Hearts: 10, Immune: true, Harmless: true, Sheltered: true}
	playing = director.Standing{Mode: director.Adventure, Hearts: 10, Live: true, Item: true, NoFall: true}
)

// hold is the daemon's hold for a standing. With no cooldown every blow is a full one, which strength can measure.
func (r *run) hold(st director.Standing) mccmd.Hold {
	return r.builder.Hold(st, mccmd.Combat{PvP: true}, true)
}

func (r *run) stand(st director.Standing) []protocol.Command { return r.hold(st).Apply(r.target()) }

// fits reports whether the last poll showed the player in a standing. The game's team is not made, so that they stay in their own.
func (r *run) fits(st director.Standing) bool {
	fit := r.hold(st).Compare(r.row())
	return fit == mccmd.Fits || fit == mccmd.OtherTeam
}

var receipt = mccmd.Receipt(0, 0)

// deliver sends a parcel. No parcel is ever sent again here, so the receipt goes at once.
func (r *run) deliver(p mccmd.Parcel) []protocol.Command {
	p.Receipt = receipt
	return together(p.Deliver(r.target()), mccmd.Shred(r.target(), receipt))
}

// stock stores a kit on the server, and returns its parcel.
func (r *run) stock(ctx context.Context, items []cards.Item, levels int) mccmd.Parcel {
	commands := mccmd.Give(director.Give{Fresh: true, Items: items, Levels: levels})
	p := mccmd.Parcel{Kit: mccmd.KitName(commands)}
	r.send(ctx, mccmd.Stock(p.Kit, commands))
	return p
}

const plainSword = "minecraft:iron_sword"

// ready puts the player on the stage in a standing, at full health, with only some items and the power item.
func (r *run) ready(ctx context.Context, st director.Standing, items ...cards.Item) {
	r.until(ctx, serverWait, func() bool { return r.row().Alive })
	parcel := r.stock(ctx, items, 0)
	r.send(ctx, r.stand(st), r.deliver(mccmd.Move(r.stage.spot())), r.deliver(parcel))
	r.pass(ctx, 2) // for the healing
}

// health is the player's, in hearts.
func (r *run) health(ctx context.Context) float64 {
	return float64(r.measure(ctx, "data get entity @s Health 1000")[0]) / 2000
}

// attribute is the command that gives an attribute of the player, in thousandths.
func (r *run) attribute(name string) string {
	return "attribute @s " + r.builder.Version.Attribute(name) + " get 1000"
}

// carried counts the items of a kind that the player has on them; "*" is any.
func carried(item string) string { return "clear @s " + item + " 0" }
