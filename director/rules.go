package director

import (
	"slices"

	"chessuhc/director/cards"
)

// Rules is everything that a host can set. Step never changes it, and the
// caller may pass new Rules at any step; InForce says when that is safe.
type Rules struct {
	Cards       *cards.Set
	Composition map[string]int // role id to count
	Kit         []cards.Item   // of the standard unit definition
	KitLevels   int

	Square int // side in blocks; Start copies it to the State, so it holds for the whole game

	Episode         Ticks
	RevealEvery     Ticks // 0 for no reveals
	ScoutingFrom    Ticks
	LandingImmunity Ticks
	PvPDelay        Ticks

	FallGrace   Ticks // after a move by a power
	DuelLimit   Ticks
	DuelAbsence Ticks // offline this long in a duel counts as fleeing

	Absence       Ticks // in all, per game
	CombatAbsence Ticks // after leaving within CombatWindow of a hit
	CombatWindow  Ticks

	ShrinkFrom Ticks // 0 for a border that never moves
	ShrinkOver Ticks
	ShrinkTo   int

	PublicComposition bool
	KickCaptured      bool
	PowerItem         bool // players carry the item that sends a Use
	ShowEffects       bool // players see their own figures, and on the HUD the time left on their keywords
}

// Items returns every stack that a game can hand out: the kit's, then those of all the
// cards, so that the list says nothing of which are in play. A stack may come twice.
func (r *Rules) Items() []cards.Item { return slices.Concat(r.Kit, r.Cards.Items()) }

// roleCount returns how many players the Composition is for.
func (r *Rules) roleCount() (total int) {
	for _, n := range r.Composition {
		total += max(n, 0)
	}
	return total
}
