package director

import (
	"reflect"
	"slices"
	"time"

	"chessuhc/director/cards"
)

// Grace is how long a change must stand, during a game, before it can do what cannot be undone.
const Grace = 10 * time.Second

// InForce returns the rules to play by, given those in force and those that the
// host saved age ago. During a game, a change that could do lasting harm waits until
// age reaches Grace, so that a slip put right before then costs nothing, and a few
// wait for the next game. The texts tell the host what waits; they do not depend on which
// roles are in play. While there are any, call it again as time passes.
//
// The cards change as a whole: the result has either old's or wanted's. After a
// restart, old is wanted with the cards that were last in force.
func InForce(old, wanted *Rules, s State, age time.Duration) (rules *Rules, waiting []Text) {
	next := *wanted
	if s.Phase != Idle && wanted.Square != s.Square {
		waiting = append(waiting, msg("waits.board")) // the State has the one in force
	}
	if !s.Phase.Running() {
		return &next, waiting
	}
	var soon []Text
	if age < Grace {
		soon = holdSettings(old, &next, &s)
	}
	switch reason := needsNewGame(old.Cards, wanted.Cards); {
	case reason != nil:
		next.Cards, waiting = old.Cards, append(waiting, *reason)
	case age < Grace && !wanted.Cards.Retunes(old.Cards):
		next.Cards, soon = old.Cards, append(soon, msg("waits.the_cards"))
	}
	if soon != nil {
		waiting = append(waiting, msg("waits.soon", withCount(int(Grace/time.Second)), withList(soon)))
	}
	return &next, waiting
}

// holdSettings gives next the old value of each setting whose change could do lasting harm, and
// returns their keys. The border needs no such wait: it gives a minute's warning of its own.
//
// A new time is harmless if it is longer, or sets nothing off within the Grace. That is judged by
// what anyone can see, never by who is in a duel or was just hit, since the host is told what waits.
func holdSettings(old, next *Rules, s *State) (keys []Text) {
	longer := func(was, now Ticks) bool { return 0 < was && was < now }
	// far says whether a time is still far off, by a count that has already reached so far.
	far := func(time, reached Ticks) bool { return time-reached > ticksOf(Grace) }
	moot := func(was, now, reached Ticks) bool { return max(was, now) <= reached || far(now, reached) }
	var away, offline Ticks // the longest, in all and at a stretch
	for seat := range s.living {
		if away = max(away, seat.Away); seat.Absence != nil {
			offline = max(offline, s.Played-seat.Absence.Since)
		}
	}
	for _, setting := range []struct {
		key      string
		was, now any // pointers
		harmless bool
	}{
		{"game.episode", &old.Episode, &next.Episode, longer(old.Episode, next.Episode) || far(next.Episode, s.Clock-s.EpisodeStart)},
		{"game.reveal_every", &old.RevealEvery, &next.RevealEvery, longer(old.RevealEvery, next.RevealEvery) || far(s.untilReveal(next), 0)},
		{"game.scouting_from", &old.ScoutingFrom, &next.ScoutingFrom, longer(old.ScoutingFrom, next.ScoutingFrom) || moot(old.ScoutingFrom, next.ScoutingFrom, s.Clock)},
		{"game.landing_immunity", &old.LandingImmunity, &next.LandingImmunity, longer(old.LandingImmunity, next.LandingImmunity) || s.Fighting || moot(old.LandingImmunity, next.LandingImmunity, s.Played)},
		{"game.pvp_delay", &old.PvPDelay, &next.PvPDelay, longer(old.PvPDelay, next.PvPDelay) || s.Fighting || moot(old.PvPDelay, next.PvPDelay, s.Clock)},
		{"game.fall_grace", &old.FallGrace, &next.FallGrace, false},
		{"game.public_composition", &old.PublicComposition, &next.PublicComposition, !next.PublicComposition},
		{"game.kick_captured", &old.KickCaptured, &next.KickCaptured, !next.KickCaptured},
		{"game.show_effects", &old.ShowEffects, &next.ShowEffects, !next.ShowEffects},
		{"duel.limit", &old.DuelLimit, &next.DuelLimit, longer(old.DuelLimit, next.DuelLimit) || far(next.DuelLimit, s.Played)},
		{"duel.absence", &old.DuelAbsence, &next.DuelAbsence, longer(old.DuelAbsence, next.DuelAbsence) || far(next.DuelAbsence, offline)},
		{"absence.limit", &old.Absence, &next.Absence, longer(old.Absence, next.Absence) || far(next.Absence, away)},
		{"absence.in_combat", &old.CombatAbsence, &next.CombatAbsence, longer(old.CombatAbsence, next.CombatAbsence) || far(next.CombatAbsence, offline)},
		{"absence.combat_window", &old.CombatWindow, &next.CombatWindow, false},
		{"kit", &old.Kit, &next.Kit, false},
		{"kit_levels", &old.KitLevels, &next.KitLevels, false},
	} {
		if !setting.harmless && !reflect.DeepEqual(setting.was, setting.now) {
			reflect.ValueOf(setting.now).Elem().Set(reflect.ValueOf(setting.was).Elem())
			keys = append(keys, Plain(setting.key))
		}
	}
	return keys
}

// needsNewGame returns why a running game cannot go from one set of cards to another, or nil.
// It looks at every card, since to look only at those in play would tell the host which they are.
func needsNewGame(old, wanted *cards.Set) *Text {
	if old == wanted {
		return nil
	}
	for _, role := range old.Roles() {
		unit, camp := wanted.Unit(role.Unit.ID), wanted.Nation(role.Nation.ID)
		switch {
		case unit == nil || !slices.Contains(unit.Nations, camp):
			return refusal("waits.role")
		case unit.Hearts != role.Unit.Hearts:
			return refusal("waits.card_key", withName("hearts"))
		}
	}
	for _, was := range old.Nations {
		switch camp := wanted.Nation(was.ID); {
		case camp == nil:
			return refusal("waits.camp")
		case camp.KnowsAllies != was.KnowsAllies:
			return refusal("waits.card_key", withName("knows_allies"))
		case camp.WinsAlone != was.WinsAlone:
			return refusal("waits.card_key", withName("wins_alone"))
		}
	}
	return nil
}
