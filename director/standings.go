package director

import "chessuhc/director/cards"

// Standings returns what should be true of everyone online or seated: the seats
// in order, then the others in order of UUID.
func Standings(r *Rules, s State) []Standing {
	v := &view{State: &s, rules: r}
	standings := make([]Standing, 0, len(s.People))
	seated := make([]bool, len(s.People))
	for _, seat := range s.Seats {
		i, _ := s.personIndex(seat.Player)
		seated[i] = true
		st := v.onlooker(s.People[i])
		st.Hearts = r.hearts(&seat)
		st.HUD.Role, st.HUD.Camp = seat.Shown(), seat.Camp
		st.Item = r.PowerItem && seat.Alive
		standings = append(standings, st)
	}
	if s.Phase.Running() {
		v.inGame(standings)
	} else {
		for seat := range s.living {
			st := &standings[seat.Number-FirstSeat]
			st.Mode, st.Immune, st.Sheltered, st.HUD.Square = Survival, true, true, v.square(seat).String()
		}
	}
	for i, p := range s.People {
		if p.Online && !seated[i] {
			standings = append(standings, v.onlooker(p))
		}
	}
	return standings
}

// onlooker returns the standing of someone who is not on the board.
func (v *view) onlooker(p Person) Standing {
	st := Standing{Player: p.Player, Name: p.Name, Online: p.Online, Language: p.Language, Hearts: vanillaHearts}
	switch {
	case v.Phase == Idle:
	case v.Phase == Lobby && p.Playable():
		st.Mode, st.Immune, st.Harmless, st.Sheltered = Adventure, true, true, true
	default:
		st.Mode = Spectator
		st.HUD.Shown = v.Phase != Lobby && !p.HideHUD
		st.Watching, st.WatchAgain = v.followed(p)
	}
	return st
}

// inGame fills in the standings, which are by seat, of the living of a running game.
func (v *view) inGame(standings []Standing) {
	figures, rescuable, paused := v.figures(), v.rescuable(), v.Phase == Paused
	for seat := range v.living {
		i := seat.Number - FirstSeat
		st, f := &standings[i], figures[i]
		st.Live, st.Mode = true, Survival
		if paused || seat.Rival != 0 || f.resistance == 100 {
			st.Mode = Adventure
		}
		st.Strength, st.Speed, st.Resistance = f.strength, f.speed, f.resistance
		st.Immune = paused || f.resistance == 100 || v.Played < v.rules.LandingImmunity && !v.Fighting
		st.Harmless = paused || f.strength == -100
		st.Held, st.Sheltered, st.Truce = paused, paused, !v.Fighting
		st.NoFall = seat.Adrift || v.Played < seat.Cushion
		st.Blind, st.Glowing = v.bears(seat, cards.Blind), v.bears(seat, cards.Glowing)
		st.Potions = f.potions.potions()
		st.MayRise, st.KeepItems = rescuable[i], rescuable[i] || seat.Rival != 0
		v.fillHUD(&st.HUD, seat, f)
	}
}
