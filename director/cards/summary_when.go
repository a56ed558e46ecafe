package cards

import "slices"

// sayTest returns a noun and its qualifiers, such as "ally on your square".
func (s summariser) sayTest(t *Test) Words {
	return list(slices.Insert(s.qualifiers(t), 0, filterPhrases[t.Filter]), " ", " ")
}

func (s summariser) qualifiers(t *Test) []Words {
	var parts []Words
	if t.SameRole {
		parts = append(parts, say("of your role", "de votre rôle"))
	}
	if len(t.Roles) > 0 {
		var names []Words
		for _, id := range t.Roles {
			names = append(names, s.set.Unit(id).Name)
		}
		parts = append(parts, say("(%s)", "(%s)", list(names, " or ", " ou ")))
	}
	if t.Zone != "" {
		parts = append(parts, zonePhrases[t.Zone])
	}
	if t.Within > 0 {
		parts = append(parts, say("within %s blocks", "à %s blocs au plus", sayNumber(t.Within)))
	}
	if t.Keyword != "" {
		parts = append(parts, say("with %s", "avec %s", s.sayKeyword(t.Keyword)))
	}
	if t.NotKeyword != "" {
		parts = append(parts, say("without %s", "sans %s", s.sayKeyword(t.NotKeyword)))
	}
	if t.Day {
		parts = append(parts, say("by day", "de jour"))
	}
	if t.Night {
		parts = append(parts, say("at night", "de nuit"))
	}
	if t.MinHearts > 0 {
		parts = append(parts, say("with %d hearts or more", "avec %d cœurs ou plus", t.MinHearts))
	}
	return parts
}

func (s summariser) sayConditions(tests []Test) []Words {
	var clauses []Words
	for i := range tests {
		clauses = append(clauses, s.sayCondition(&tests[i]))
	}
	return clauses
}

func (s summariser) sayCondition(t *Test) Words {
	qualifiers := s.qualifiers(t)
	many := list(slices.Insert(slices.Clone(qualifiers), 0, pluralPhrases[t.Filter]), " ", " ")
	switch {
	case t.Filter == Holder && t.MaxCount == 0:
		return say("except %s", "sauf %s", list(qualifiers, " ", " "))
	case t.Filter == Holder:
		return list(qualifiers, " ", " ")
	case t.MaxCount == 0:
		return say("with no %s", "sans %s", s.sayTest(t))
	case t.MaxCount == NoLimit && t.MinCount == 1:
		return say("with any %s", "avec au moins un %s", s.sayTest(t))
	case t.MaxCount == NoLimit:
		return say("with %d or more %s", "avec au moins %d %s", t.MinCount, many)
	case t.MinCount < t.MaxCount:
		return say("with %d to %d %s", "avec %d à %d %s", t.MinCount, t.MaxCount, many)
	case t.MinCount == 1:
		return say("with exactly one %s", "avec un seul %s", s.sayTest(t))
	}
	return say("with %d %s", "avec %d %s", t.MinCount, many)
}

func (s summariser) sayTrigger(t *Trigger) Words {
	phrase := eventPhrases[t.On]
	if t.On == OnTurnStart || t.On == OnTurnEnd || t.On == OnNightfall || t.On == OnDaybreak {
		return phrase
	}
	details := []Words{s.sayTest(&t.Subject)}
	if t.Source != Unfiltered {
		details = append(details, say("by %s", "par %s", filterPhrases[t.Source]))
	}
	if t.Sword {
		details = append(details, say("with a sword", "à l'épée"))
	}
	return say("%s (%s)", "%s (%s)", phrase, list(details, ", ", ", "))
}
