package director

// HUD is a player's own part of the action bar; the episode and clock go before it.
// Its numbers are rounded, so that it seldom changes.
type HUD struct {
	Shown  bool
	Role   string // the id of the unit card shown; empty for a player with no seat
	Camp   string
	Square string // "?" until a player has landed; empty for the captured

	// Pointing says that an arrow follows the Text. Bearing is then the yaw that faces
	// its goal, in degrees from 0 to 359: 0 is south, and 90 west.
	Pointing bool
	Bearing  int

	Details hudDetails // the director's own, for Text
}

type hudDetails struct {
	Strength, Speed, Resistance int
	Timers                      [2]hudTimer // of the keywords that end first
	Goal                        string
	Blocks                      int
}

// longestTimer keeps the line short: what has longer to run is only on the role card.
const longestTimer = 20 * minute

type hudTimer struct {
	Keyword string
	Seconds int
}

// fillHUD gives h what a living player's HUD says after the camp.
func (v *view) fillHUD(h *HUD, seat *Seat, f figures) {
	if h.Square = "?"; !seat.Adrift {
		h.Square = v.square(seat).String()
	}
	if !h.Shown {
		return
	}
	d := &h.Details
	if name, at, ok := v.goal(seat); ok {
		h.Pointing, d.Goal = true, name
		h.Bearing, d.Blocks = heading(seat.Spot, at)
	}
	if !v.rules.ShowEffects {
		return
	}
	d.Strength, d.Speed, d.Resistance = f.strength, f.speed, f.resistance
	for i, k := range v.running(seat) {
		if i < len(d.Timers) && k.left <= longestTimer {
			d.Timers[i] = hudTimer{k.ID, roundSeconds(k.left)}
		}
	}
}

// roundSeconds rounds up: to minutes, then within the last minute to 5 s, and at the very end to 1 s.
func roundSeconds(t Ticks) int {
	switch s := int((t + Second - 1) / Second); {
	case s > 60:
		return roundUp(s, 60)
	case s > 10:
		return roundUp(s, 5)
	default:
		return s
	}
}

// Text returns what the HUD says, up to its arrow.
func (h HUD) Text(r *Rules) Text {
	switch {
	case h.Role == "":
		return msg("hud.spectator")
	case h.Square == "":
		return msg("hud.captured", r.withRole(h.Role), r.withCamp(h.Camp))
	}
	text := msg("hud.playing", r.withRole(h.Role), r.withCamp(h.Camp), With("Square", Plain(h.Square)))
	add := func(more Text) { text = msg("hud.more", With("First", text), With("Second", more)) }
	d := h.Details
	var effects []Text
	if d.Strength != 0 {
		effects = append(effects, msg("hud.strength", withSigned("Percent", d.Strength)))
	}
	if d.Speed != 0 {
		effects = append(effects, msg("hud.speed", withSigned("Percent", d.Speed)))
	}
	if d.Resistance != 0 {
		effects = append(effects, msg("hud.resistance", With("Percent", Number(d.Resistance))))
	}
	if effects != nil {
		add(Text{List: effects})
	}
	for _, t := range d.Timers {
		if k := r.Cards.Keyword(t.Keyword); k != nil {
			add(msg("hud.timer", withKeyword(k), withLength(Ticks(t.Seconds)*Second)))
		}
	}
	if h.Pointing {
		add(msg("hud.goal", withName(d.Goal), withCount(d.Blocks)))
	}
	return text
}
