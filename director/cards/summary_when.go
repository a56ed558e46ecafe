package cards

import (
	"cmp"
	"strings"
)

// sayPlayers adds to a noun what a test asks of them: "an ally who is on your square".
func (s summariser) sayPlayers(noun Words, t *Test, p person) Words {
	if predicates := s.predicates(t, p); predicates != nil {
		noun = say("%s who %s", "%s qui %s", noun, both(predicates))
	}
	switch {
	case t.Day:
		return say("%s (by day)", "%s (de jour)", noun)
	case t.Night:
		return say("%s (at night)", "%s (de nuit)", noun)
	}
	return noun
}

// predicates says what a test asks of a player, apart from its filter and the time of day.
func (s summariser) predicates(t *Test, p person) (parts []Words) {
	has := func(thing Words) { parts = append(parts, p.say("{have|has} %s", "{avez|a|ont} %s", thing)) }
	is := func(where Words) { parts = append(parts, p.say("{are|is} %s", "{êtes|est|sont} %s", where)) }
	if t.SameRole {
		has(factPhrases[FactRole].yours)
	}
	if t.Roles != nil {
		has(s.sayUnits(t.Roles))
	}
	if t.Camps != nil {
		is(say("in %s", "dans %s", s.sayCamps(t.Camps)))
	}
	if t.NotCamps != nil {
		parts = append(parts, p.say("{are|is} not in %s", "{n'êtes|n'est|ne sont} pas dans %s", s.sayCamps(t.NotCamps)))
	}
	if t.Zone != "" {
		is(zonePhrases[t.Zone])
	}
	if t.Within > 0 {
		is(say("within %s blocks", "à %s blocs au plus", sayNumber(t.Within)))
	}
	if t.Bound != "" {
		parts = append(parts, p.say("{are|is} bound to you", "{avez|a|ont} un lien avec vous"))
	}
	if t.Keyword != "" && t.Source != Unfiltered {
		has(say("%s from %s", "%s de la part de %s", s.sayKeyword(t.Keyword), filterPhrases[t.Source].some))
	} else if t.Keyword != "" {
		has(s.sayKeyword(t.Keyword))
	}
	if t.NotKeyword != "" {
		parts = append(parts, p.say("{do|does} not have %s", "{n'avez|n'a|n'ont} pas %s", s.sayKeyword(t.NotKeyword)))
	}
	if t.MinHearts > 0 {
		has(say("at least %d permanent hearts", "au moins %d cœurs permanents", t.MinHearts))
	}
	if t.Counter != "" {
		has(say("%s %s", "%s %s", sayRange(t.AtLeast, t.AtMost, MaxCounter), quoted(spaced(t.Counter))))
	}
	if t.Most != "" {
		has(say("the most %s", "le plus de %s", quoted(spaced(t.Most))))
	}
	return parts
}

// sayRange returns "at least 2", "2 to 4" and the like. A most of open is no limit.
func sayRange(least, most, open int) Words {
	switch {
	case most == open:
		return say("at least %d", "au moins %d", least)
	case least == most:
		return say("exactly %d", "exactement %d", least)
	case least == 0:
		return say("at most %d", "au plus %d", most)
	}
	return say("%d to %d", "%d à %d", least, most)
}

func sayTimeOfDay(t *Test) []Words {
	switch {
	case t.Day:
		return []Words{say("it is day", "il fait jour")}
	case t.Night:
		return []Words{say("it is night", "il fait nuit")}
	}
	return nil
}

// sayOf returns the conditions that a test puts on the players of a target.
func (s summariser) sayOf(who Target, t *Test) []Words {
	subject, p := s.sayTarget(who), one
	switch {
	case isHolder(who):
		subject, p = targetPhrases[Self], you
	case who.Kind == Matching || who.Kind == SelectedUnits:
		subject = say("that player", "ce joueur")
	}
	var predicates []Words
	if p == one && t.Filter != All {
		predicates = append(predicates, say("is %s", "est %s", filterPhrases[t.Filter].some))
	}
	if predicates = append(predicates, s.predicates(t, p)...); predicates == nil {
		return sayTimeOfDay(t)
	}
	return append(sayTimeOfDay(t), say("%s %s", "%s %s", subject, both(predicates)))
}

// sayConditions returns clauses to follow "if" or "while".
func (s summariser) sayConditions(tests []Test) (clauses []Words) {
	for i := range tests {
		clauses = append(clauses, s.sayCondition(&tests[i])...)
	}
	return clauses
}

func (s summariser) sayCondition(t *Test) []Words {
	if t.Filter == Holder {
		clauses := s.sayOf(Target{Kind: Self}, t)
		if t.MaxCount == 0 && clauses != nil {
			return []Words{say("it is not so that %s", "il est faux que %s", both(clauses))}
		}
		return clauses
	}
	noun, p := filterPhrases[t.Filter], one
	var subject Words
	switch most := t.MaxCount; {
	case most == 0:
		subject = say("no %s", "aucun %s", noun.bare)
	case most == NoLimit && t.MinCount == 1:
		if subject = noun.some; t.Filter == All && s.predicates(t, one) == nil {
			return sayTimeOfDay(t)
		}
	case most == 1:
		subject = say("%s %s", "%s %s", sayRange(t.MinCount, most, NoLimit), noun.bare)
	default:
		subject, p = say("%s %s", "%s %s", sayRange(t.MinCount, most, NoLimit), noun.many), several
	}
	predicates := s.predicates(t, p)
	if predicates == nil {
		predicates = []Words{p.say("{are|is} alive", "{êtes|est|sont} en vie")}
	}
	if t.MaxCount == 0 { // after "aucun", each French verb takes one "ne"
		for _, predicate := range predicates {
			predicate["fr"] = "n'" + strings.TrimPrefix(predicate["fr"], "n'")
		}
	}
	return append(sayTimeOfDay(t), say("%s %s", "%s %s", subject, both(predicates)))
}

func (s summariser) sayTrigger(t Trigger) Words {
	switch {
	case eventPhrases[t.On] != nil:
		return eventPhrases[t.On]
	case t.On == OnClock && t.Every == 0:
		return say("when the clock reaches %s", "à %s de jeu", sayTime(t.At))
	case t.On == OnClock && t.Every == t.At:
		return say("every %s", "toutes les %s", sayTime(t.Every))
	case t.On == OnClock:
		return say("every %s from %s on the clock", "toutes les %s à partir de %s de jeu", sayTime(t.Every), sayTime(t.At))
	}
	event := s.sayEvent(&t)
	if t.Sword {
		event = say("%s with a sword", "%s à l'épée", event)
	}
	if t.Subject.Filter == Holder {
		if conditions := s.sayOf(Target{Kind: Self}, &t.Subject); conditions != nil {
			event = say("%s while %s", "%s alors que %s", event, list(conditions, " and ", " et que "))
		}
	}
	return say("when %s", "quand %s", event)
}

// sayEvent says who does what to whom, in a trigger that is about a player.
func (s summariser) sayEvent(t *Trigger) Words {
	subject, p := targetPhrases[Self], you
	if t.Subject.Filter != Holder {
		subject, p = s.sayPlayers(filterPhrases[cmp.Or(t.Subject.Filter, All)].some, &t.Subject, one), one
	}
	source, by := filterPhrases[cmp.Or(t.Source, All)].some, one
	if t.Source == Holder {
		by = you
	}
	verb := by.say("{hit|hits}", "{frappez|frappe}")
	switch {
	case t.On == OnBreach:
		return p.say("%s {enter|enters} the centre", "%s {entrez|entre} au centre", subject)
	case t.On == OnDeath && t.Source == Unfiltered:
		return p.say("%s {die|dies}", "%s {mourez|meurt}", subject)
	case t.On == OnDeath:
		verb = by.say("{kill|kills}", "{tuez|tue}")
	}
	if p == you {
		return say("%s %s you", "%s vous %s", source, verb)
	}
	return say("%s %s %s", "%s %s %s", source, verb, subject)
}
