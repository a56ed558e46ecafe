package cards

import (
	"fmt"
	"maps"
	"math"
	"slices"
)

// Advice is a doubt about a composition. It is never a reason to refuse one.
type Advice struct{ Text Words }

// advise fills an English and a French sentence with the same arguments.
func advise(english, french string, args ...any) Advice {
	return Advice{Text: say(english, french, args...)}
}

// say fills a sentence in both languages. An argument that is Words is taken in each.
func say(english, french string, args ...any) Words {
	words := Words{}
	for language, format := range map[string]string{"en": english, "fr": french} {
		local := slices.Clone(args)
		for i, arg := range args {
			if w, ok := arg.(Words); ok {
				local[i] = in(w, language)
			}
		}
		words[language] = fmt.Sprintf(format, local...)
	}
	return words
}

// team is one camp of a composition.
type team struct {
	*Nation
	counts       map[*Unit]int
	size, weight int
}

// Advise lists the doubts that the deck rules raise about a composition, given
// as counts by role id. Ids that name no role are left out.
func (s *Set) Advise(composition map[string]int) []Advice {
	teams, n := s.teams(composition)
	if n == 0 {
		return nil
	}
	var advice []Advice
	var mirror *team // the first of the mirrored camps, which the others are held against
	for _, t := range teams {
		advice = append(advice, s.adviseOnCards(t, n)...)
		switch {
		case !slices.Contains(s.deck.mirrored, t.ID):
		case mirror == nil:
			mirror = t
		default:
			advice = append(advice, s.adviseOnMirror(mirror, t)...)
		}
	}
	for _, t := range teams {
		if !slices.Contains(s.deck.mirrored, t.ID) {
			advice = append(advice, s.adviseOnSize(t, mirror, n)...)
		}
	}
	return advice
}

func (s *Set) teams(composition map[string]int) (teams []*team, seats int) {
	for _, nation := range s.Nations {
		t := &team{Nation: nation, counts: map[*Unit]int{}}
		for _, role := range s.roles {
			if count := composition[role.ID]; role.Nation == nation && count > 0 {
				t.counts[role.Unit], t.size, t.weight = count, t.size+count, t.weight+count*role.Unit.Cost
			}
		}
		teams, seats = append(teams, t), seats+t.size
	}
	return teams, seats
}

func (s *Set) adviseOnCards(t *team, n int) []Advice {
	var advice []Advice
	for _, unit := range s.Units {
		count, most := t.counts[unit], s.deck.mostCopies(unit, n)
		switch {
		case count > most:
			advice = append(advice, advise(
				"%s: %d × %s is too many for a game of %d; the advice is %d at most.",
				"%s : %d × %s, c'est trop pour une partie à %d ; le conseil est %d au plus.",
				t.Name, count, unit.Name, n, most))
		case count == 1 && s.deck.isPaired(unit) && n >= s.deck.smallGame:
			advice = append(advice, advise(
				"%s: a lone %s; this card works in pairs, so add one or remove it.",
				"%s : %s en un seul exemplaire ; cette carte se joue par paire, ajoutez-en une ou retirez-la.",
				t.Name, unit.Name))
		case !t.WinsAlone && s.deck.crowds(count, t.size):
			advice = append(advice, advise(
				"%s: %d × %s in a camp of %d; keep one card under %.0f%% of a camp.",
				"%s : %d × %s dans un camp de %d ; gardez chaque carte sous %.0f %% d'un camp.",
				t.Name, count, unit.Name, t.size, 100*s.deck.maxShare))
		}
	}
	return advice
}

func (s *Set) adviseOnMirror(a, b *team) []Advice {
	switch {
	case a.size != b.size:
		return []Advice{advise(
			"The camps are lopsided: %s %d, %s %d. Give them the same cards.",
			"Les camps sont déséquilibrés : %s %d, %s %d. Donnez-leur les mêmes cartes.",
			a.Name, a.size, b.Name, b.size)}
	case s.deck.outweighs(a.weight, b.weight) || s.deck.outweighs(b.weight, a.weight):
		return []Advice{advise(
			"The camps are lopsided: by the cost of their cards, %s weighs %d and %s %d. Give them the same cards.",
			"Les camps sont déséquilibrés : au coût de leurs cartes, %s %d, %s %d. Donnez-leur les mêmes cartes.",
			a.Name, a.weight, b.Name, b.weight)}
	case !maps.Equal(a.counts, b.counts):
		return []Advice{advise("%s and %s do not have the same cards.", "%s et %s n'ont pas les mêmes cartes.", a.Name, b.Name)}
	}
	return nil
}

func (d *deck) outweighs(a, b int) bool { return float64(a) > float64(b)*(1+d.tolerance) }

// adviseOnSize judges a camp that is not mirrored. mirror may be nil.
func (s *Set) adviseOnSize(t, mirror *team, n int) []Advice {
	if t.WinsAlone { // its members do not add up, and a game is whole without them
		return nil
	}
	if mirror != nil && mirror.size > 0 && s.deck.outweighs(t.weight, mirror.weight) {
		return []Advice{advise(
			"The camps are lopsided: by the cost of their cards, %s %d, %s only %d.",
			"Les camps sont déséquilibrés : au coût de leurs cartes, %s %d, %s seulement %d.",
			t.Name, t.weight, mirror.Name, mirror.weight)}
	}
	target := s.target(t.ID, n)
	if n >= s.deck.smallGame && target > 0 && math.Abs(float64(t.size)-target) > max(2, target/2) {
		return []Advice{advise(
			"%s: %d of the %d seats; the advice is about %.0f.",
			"%s : %d sur %d places ; le conseil est d'environ %.0f.",
			t.Name, t.size, n, target)}
	}
	return nil
}
