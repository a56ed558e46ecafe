package daemon

import (
	"context"
	"errors"
	"maps"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/world/terrain"
)

// prepare asks the server what the work needs to know before it is committed:
// how the world was, where the ground is. It changes nothing there.
func (d *Daemon) prepare(ctx context.Context, w *work) (err error) {
	w.sites = d.record.Sites
	if w.state.Phase != director.Idle && d.record.Evening.Before == nil {
		if w.before, err = d.readBefore(ctx); err != nil {
			return err
		}
		if w.forced, err = terrain.Forced(ctx, d.link.Insist); err != nil {
			return err
		}
	}
	if w.dealt != nil {
		if err := d.checkItems(ctx, w); err != nil {
			return err
		}
		if err := d.planSites(ctx, w); err != nil {
			return err
		}
	}
	return d.findGround(ctx, w)
}

func (d *Daemon) readBefore(ctx context.Context) (b *store.Before, err error) {
	b = &store.Before{Rules: map[string]string{}}
	for _, modern := range slices.Sorted(maps.Keys(mccmd.GameRules(false))) {
		if name, exists := d.stage.Version.GameRule(modern); exists {
			if b.Rules[modern], err = d.link.GameRule(ctx, name); err != nil {
				return nil, err
			}
		}
	}
	if b.Border, err = d.link.Border(ctx); err != nil {
		return nil, err
	}
	b.Spawn, err = d.link.Spawn(ctx)
	return b, err
}

// findGround replaces each Place that must be searched for with its spot.
func (d *Daemon) findGround(ctx context.Context, w *work) error {
	var places []director.Place
	for _, intent := range w.intents {
		if place, found := placeOf(intent); found {
			places = append(places, place)
		}
	}
	if len(places) == 0 {
		return nil
	}
	find := terrain.FindAnyway
	if w.dealt != nil {
		find = terrain.Find
	}
	spots, err := find(ctx, terrain.Surveyor(d.link), places, d.borderHalf(w), w.sites)
	if noLand := new(terrain.NoLandError); errors.As(err, &noLand) {
		return refuse("daemon.no_land", director.With("Percent", director.Number(noLand.Percent)))
	} else if err != nil {
		return err
	}
	for i, intent := range w.intents {
		switch intent := intent.(type) {
		case director.Move:
			intent.To, spots = director.Place{Spot: spots[0]}, spots[1:]
			w.intents[i] = intent
		case director.Drop:
			intent.To, spots = director.Place{Spot: spots[0]}, spots[1:]
			w.intents[i] = intent
		}
	}
	return nil
}

func placeOf(intent director.Intent) (director.Place, bool) {
	switch intent := intent.(type) {
	case director.Move:
		return intent.To, true
	case director.Drop:
		return intent.To, true
	}
	return director.Place{}, false
}

// borderHalf is how far from the centre anything may be put. With no border, as after `stop`, it is the board's edge.
func (d *Daemon) borderHalf(w *work) int {
	if size := director.SceneryOf(d.rules, w.state).Border.Size; size > 0 {
		return int(size / 2)
	}
	return max(d.record.Game.Square, d.rules.Square) * director.Side / 2
}

// checkItems names a mistyped item now, rather than leave it to be met as a missing sword or an empty chest.
func (d *Daemon) checkItems(ctx context.Context, w *work) error {
	for _, intent := range w.intents {
		gift, _ := intent.(director.Give)
		for _, item := range gift.Items {
			argument := mccmd.Item(item)
			if d.contact.items[argument] {
				continue
			}
			reason, err := terrain.CheckItem(ctx, d.link.Insist, argument)
			if err != nil {
				return err
			}
			if reason != "" {
				return refuse("daemon.bad_kit", plain("Item", item.ID), plain("Reason", reason))
			}
			d.contact.items[argument] = true
		}
	}
	bad, err := terrain.CheckLoot(ctx, d.link.Insist, structuresOf(d.config))
	if err != nil || len(bad) == 0 {
		return err
	}
	var list director.Text
	for _, b := range bad {
		list.List = append(list.List, director.Say("daemon.bad_loot_entry", plain("Item", b.Item), plain("Structure", b.Structure), plain("Reason", b.Reason)))
	}
	return refuse("daemon.bad_loot", director.With("List", list))
}

func plain(name, value string) director.Arg { return director.With(name, director.Plain(value)) }
