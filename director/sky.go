package director

import "chessuhc/director/cards"

// Sky says whether it is day or night in the overworld. The zero Sky is not known.
type Sky string

// The skies.
const (
	Day   Sky = "day"
	Night Sky = "night"
)

// SkyAt returns the sky at a time of day as Minecraft counts it, from 0 to 23999.
func SkyAt(dayTime int) Sky {
	const dusk, dawn = 13000, 23000
	if dusk <= dayTime && dayTime < dawn {
		return Night
	}
	return Day
}

// skies owns State.Night.
type skies struct {
	*table
	night  *bool
	engine *engine
}

// see sets off the cards that answer nightfall or daybreak. A change during a pause counts once play goes on.
func (s *skies) see(sky Sky) {
	if sky == "" || s.phase() != Playing || *s.night == (sky == Night) {
		return
	}
	h := happening{on: cards.OnDaybreak}
	if *s.night = sky == Night; *s.night {
		h.on = cards.OnNightfall
	}
	s.engine.react(h)
}
