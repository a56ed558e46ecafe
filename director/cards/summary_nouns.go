package cards

import "time"

func sayNumber(n float64) Words {
	return Words{"en": formatNumber(n, "en"), "fr": formatNumber(n, "fr")}
}

func sayTime(d time.Duration) Words {
	return Words{"en": formatTime(d, "en"), "fr": formatTime(d, "fr")}
}

func (s summariser) sayKeyword(id string) Words {
	name := keywordPhrases[id]
	if keyword := s.set.Keyword(id); keyword != nil {
		name = keyword.Name
	}
	if name == nil {
		return say("the mark %s", "la marque %s", quoted(spaced(id)))
	}
	return say("the status %s", "l'état %s", quoted(name))
}

func (s summariser) sayPower(id string) Words {
	var card Card
	if order := s.set.Order(id); order != nil {
		card = order.Card
	} else {
		card = s.set.Countermeasure(id).Card
	}
	if card.Hidden {
		return say("a secret power", "un pouvoir secret")
	}
	return say("the power %s", "le pouvoir %s", quoted(card.Name))
}

func (s summariser) sayCamps(ids []string) Words {
	return say("the camp %s", "le camp %s", either(each(ids, func(id string) Words { return quoted(s.set.Nation(id).Name) })))
}

func (s summariser) sayUnits(ids []string) Words {
	return say("the role %s", "le rôle %s", either(each(ids, func(id string) Words { return quoted(s.set.Unit(id).Name) })))
}

func (s summariser) sayRole(role RoleRef) Words {
	switch {
	case role.Chosen:
		return say("the role chosen", "le rôle choisi")
	case role.Of != "":
		return s.sayOwned(factPhrases[FactRole], Target{Kind: role.Of})
	}
	return s.sayUnits([]string{role.ID})
}

func (s summariser) sayDestination(to Destination) Words {
	if to.Kind == ToNear {
		return say("to within %s blocks of %s", "à %s blocs au plus de %s", sayNumber(to.Within), s.sayTarget(Target{Kind: to.Near}))
	}
	return destinationPhrases[to.Kind]
}

func (s summariser) sayGoal(e *Effect) Words {
	switch test := &e.Other.Test; {
	case e.Name != "":
		return Words{"en": e.Name}
	case e.Destination.Kind == ToPosition:
		return say("the square chosen", "la case choisie")
	case e.Other.Kind == SelectedUnits:
		return say("the nearest player chosen", "le plus proche des joueurs choisis")
	case e.Other.Kind == Matching && test.Random == 0 && test.Filter != Holder:
		return s.sayPlayers(say("the nearest %s", "le plus proche %s", filterPhrases[test.Filter].bare), test, one)
	}
	return s.sayTarget(e.Other)
}

// sayOwned returns "your role" or "the role of the victim".
func (s summariser) sayOwned(thing possession, owner Target) Words {
	if isHolder(owner) {
		return thing.yours
	}
	return say("%s %s", "%s %s", thing.of, s.sayTarget(owner))
}

func isHolder(t Target) bool { return t.Kind == Self || t.Test.Filter == Holder }

// sayTarget names players in the singular, as "each ally on your square".
func (s summariser) sayTarget(t Target) Words {
	switch noun := filterPhrases[t.Test.Filter]; {
	case isHolder(t):
		return targetPhrases[Self]
	case t.Kind == Attacker && s.breach:
		return say("the intruder", "l'intrus")
	case t.Kind != Matching:
		return targetPhrases[t.Kind]
	case t.Test.Random == 1:
		return s.sayPlayers(say("%s at random", "%s au hasard", noun.some), &t.Test, one)
	case t.Test.Random > 1:
		return s.sayPlayers(say("each of %d %s at random", "chacun de %d %s au hasard", t.Test.Random, noun.many), &t.Test, several)
	default:
		return s.sayPlayers(say("each %s", "chaque %s", noun.bare), &t.Test, one)
	}
}
