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
}

// Text returns what the HUD says, up to its arrow.
func (h HUD) Text(r *Rules) Text {
	switch {
	case h.Role == "":
		return msg("hud.spectator")
	case h.Square == "":
		return msg("hud.captured", r.withRole(h.Role), r.withCamp(h.Camp))
	}
	return msg("hud.playing", r.withRole(h.Role), r.withCamp(h.Camp), With("Square", Plain(h.Square)))
}
