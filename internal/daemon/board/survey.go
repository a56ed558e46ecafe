package board

import (
	"context"
	"errors"
	"slices"
	"time"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/world"
	"chessuhc/internal/world/terrain"
)

// Scope is the server and the game that a search is for. A search changes neither.
type Scope struct {
	Client  protocol.Client
	Version mc.Version
	Config  *config.Config
	Rules   *director.Rules
	Game    director.State
	Origin  terrain.Origin
	Strain  func() time.Duration // see terrain.Surveyor
	// Blind makes do without the survey, which keeps failing. Players then go to the very spot, or fall from the sky.
	Blind bool
}

func (s Scope) survey() terrain.Survey {
	if !s.Blind {
		return s.Origin.Over(terrain.Surveyor(s.Client, s.Strain))
	}
	return func(_ context.Context, columns []terrain.Column) ([]terrain.Ground, error) {
		return slices.Repeat([]terrain.Ground{{Y: 200, Safe: true}}, len(columns)), nil
	}
}

// half is how far from the centre anything may be put. With no border, as after `stop`, it is the board's edge.
func (s Scope) half() int {
	if size := director.SceneryOf(s.Rules, s.Game).Border.Size; size > 0 {
		return int(size / 2)
	}
	return max(s.Game.Square, s.Rules.Square) * director.Side / 2
}

// ErrUnfit is the cause of a lang.Error that refuses a deal.
var ErrUnfit = errors.New("the board is not fit for a game")

func unfit(id string, args ...director.Arg) error {
	return &lang.Error{Text: director.Say(id, args...), Cause: ErrUnfit}
}

// Layout is where a deal's structures go, with any doubts for the host.
type Layout struct {
	Sites   []terrain.Site
	Intents []director.Intent
}

// LayOut checks a deal's items, and finds ground for its structures.
func (b *Board) LayOut(ctx context.Context, s Scope) (l Layout, err error) {
	if err := b.checkItems(ctx, s); err != nil {
		return l, err
	}
	advise := func(text director.Text) { l.Intents = append(l.Intents, director.Advise{Text: text}) }
	name := func(id string) director.Arg { return director.With("Name", director.Text{Local: nameOf(s.Config, id)}) }
	var usable []world.Structure
	for _, st := range structuresOf(s.Config) {
		if err := st.CheckVersion(s.Version); err == nil {
			usable = append(usable, st)
		} else if st.Settings.Enabled {
			advise(director.Plain(err.Error()))
		}
	}
	if b.seed == 0 {
		b.seed = b.chance.Uint64() // not the deal's: the structures are in plain view, and would give that away
	}
	sites, short, err := terrain.Plan(ctx, b.atlas.Over(s.survey()), usable, b.seed, s.half())
	if err != nil {
		return l, err
	}
	for _, site := range sites {
		site.Origin = s.Origin
		l.Sites = append(l.Sites, site)
	}
	for _, st := range short {
		advise(director.Say("daemon.no_room", name(st.ID), lang.Count("Placed", st.Placed), lang.Count("Wanted", st.Wanted)))
	}
	if p := b.stored.Pregen; p != nil && !p.Finished() {
		advise(director.Say("daemon.pregen.unfinished"))
	}
	return l, nil
}

// checkItems names a mistyped item now, rather than leave it to be met as a missing sword or an empty chest.
func (b *Board) checkItems(ctx context.Context, s Scope) error {
	check := func(ctx context.Context, argument string) (reason string, err error) {
		if !b.items[argument] {
			reason, err = terrain.CheckItem(ctx, s.Client.Insist, argument)
			b.items[argument] = err == nil && reason == ""
		}
		return reason, err
	}
	for _, item := range s.Rules.Items() {
		switch reason, err := check(ctx, mccmd.Item(item)); {
		case err != nil:
			return err
		case reason != "":
			return unfit("daemon.bad_kit", lang.Word("Item", item.ID), lang.Word("Reason", reason))
		}
	}
	for _, id := range s.Rules.Cards.Potions() {
		if !s.Version.HasEffect(id) {
			return unfit("daemon.bad_potion", lang.Word("Effect", id), lang.Word("Version", s.Version.ID))
		}
	}
	bad, err := terrain.CheckLoot(ctx, check, structuresOf(s.Config))
	if err != nil || len(bad) == 0 {
		return err
	}
	var list director.Text
	for _, b := range bad {
		list.List = append(list.List, director.Say("daemon.bad_loot_entry", lang.Word("Item", b.Item), lang.Word("Structure", b.Structure), lang.Word("Reason", b.Reason)))
	}
	return unfit("daemon.bad_loot", director.With("List", list))
}

// Ground replaces each Place that must be searched for with its spot. Deal is the layout of a deal in
// the making, if there is one: that can be refused for want of land, while a game in play makes do.
func (b *Board) Ground(ctx context.Context, s Scope, intents []director.Intent, deal *Layout) error {
	var places []director.Place
	for _, intent := range intents {
		switch intent := intent.(type) {
		case director.Move:
			places = append(places, intent.To)
		case director.Drop:
			places = append(places, intent.To)
		}
	}
	if len(places) == 0 {
		return nil
	}
	find, sites := terrain.FindAnyway, b.stored.Sites
	if deal != nil {
		find, sites = b.atlas.Find, deal.Sites
	}
	spots, err := find(ctx, s.survey(), places, s.half(), sites)
	if noLand, is := errors.AsType[*terrain.NoLandError](err); is {
		return unfit("daemon.no_land", lang.Count("Percent", noLand.Percent))
	} else if err != nil {
		return err
	}
	for i, intent := range intents {
		switch intent := intent.(type) {
		case director.Move:
			intent.To, spots = director.Place{Spot: spots[0]}, spots[1:]
			intents[i] = intent
		case director.Drop:
			intent.To, spots = director.Place{Spot: spots[0]}, spots[1:]
			intents[i] = intent
		}
	}
	return nil
}
