package cards

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// summariser puts the effects of the cards of a Set into words.
type summariser struct{ set *Set }

// summarise describes each card whose author did not, from its effects, so
// that a role card always quotes the numbers in force. A card that can make a
// player harmless also gets a warning.
func (s summariser) summarise() {
	describe := func(card *Card, effects []Effect, sentences []Words) {
		if card.Description == nil {
			card.Description = joinWords(sentences)
		}
		if makesHarmless(effects) {
			card.Description = joinWords([]Words{card.Description, harmlessWarning})
		}
	}
	for _, unit := range s.set.Units {
		describe(&unit.Card, unit.effects(), s.sayAbilities(&unit.Abilities))
	}
	for _, order := range s.set.Orders {
		describe(&order.Card, order.effects(), append([]Words{s.sentence(nil, order.Effects)}, s.sayAbilities(&order.Abilities)...))
	}
	for _, counter := range s.set.Countermeasures {
		describe(&counter.Card, counter.Effects, []Words{s.sayReaction(&counter.Reaction)})
	}
}

// makesHarmless reports whether the effects, taken together, can take away all of a player's strength.
func makesHarmless(effects []Effect) bool {
	lost := 0.0
	for _, e := range effects {
		if e.Action == BuffAttack {
			lost -= min(e.Amount, 0)
		}
	}
	return lost >= 100
}

func (s summariser) sayAbilities(a *Abilities) []Words {
	var sentences []Words
	if len(a.Deploy) > 0 {
		sentences = append(sentences, s.sentence([]Words{say("at the start", "au départ")}, a.Deploy))
	}
	for _, passive := range a.Passives {
		sentences = append(sentences, s.sentence(s.sayConditions(passive.When), passive.Effects))
	}
	for i := range a.Reactions {
		sentences = append(sentences, s.sayReaction(&a.Reactions[i]))
	}
	return sentences
}

func (s summariser) sayReaction(r *Reaction) Words {
	var events []Words
	for i := range r.Triggers {
		events = append(events, s.sayTrigger(&r.Triggers[i]))
	}
	return s.sentence(slices.Insert(s.sayConditions(r.When), 0, list(events, " or ", " ou ")), r.Effects)
}

// sentence returns "Occasion, occasion: effect; effect."
func (s summariser) sentence(occasions []Words, effects []Effect) Words {
	var clauses []Words
	for i := range effects {
		clauses = append(clauses, s.sayEffect(&effects[i]))
	}
	words := say("%s.", "%s.", list(clauses, "; ", " ; "))
	if len(occasions) > 0 {
		words = say("%s: %s", "%s : %s", list(occasions, ", ", ", "), words)
	}
	return Words{"en": capitalise(words["en"]), "fr": capitalise(words["fr"])}
}

func list(items []Words, english, french string) Words {
	var en, fr []string
	for _, item := range items {
		en, fr = append(en, in(item, "en")), append(fr, in(item, "fr"))
	}
	return Words{"en": strings.Join(en, english), "fr": strings.Join(fr, french)}
}

func sayNumber(n float64) Words {
	return Words{"en": formatNumber(n, "en"), "fr": formatNumber(n, "fr")}
}

func sayTime(d time.Duration) Words {
	return Words{"en": formatTime(d, "en"), "fr": formatTime(d, "fr")}
}

func (s summariser) sayKeyword(id string) Words {
	if keyword := s.set.Keyword(id); keyword != nil {
		return keyword.Name
	}
	if words, ok := keywordPhrases[id]; ok {
		return words
	}
	return Words{"en": fmt.Sprintf("%q", id)}
}

func (s summariser) sayEffect(e *Effect) Words {
	parts := []Words{s.sayAction(e)}
	if e.ForEach != nil {
		parts = append(parts, say("for each %s", "par %s", s.sayTest(e.ForEach)))
	}
	if e.PerSlot {
		parts = append(parts, say("times the number chosen", "fois le nombre choisi"))
	}
	switch life := e.Lifetime; {
	case life.For > 0:
		parts = append(parts, say("for %s", "pendant %s", sayTime(life.For)))
	case life.Until > 0:
		parts = append(parts, say("until %s", "jusqu'à %s", sayTime(life.Until)))
	case life.ThisTurn:
		parts = append(parts, say("for this episode", "pour cet épisode"))
	}
	if e.Delay > 0 {
		parts = append(parts, say("after %s", "après %s", sayTime(e.Delay)))
	}
	if e.OnChoice != "" {
		parts = append(parts, say("if you choose %s", "si vous choisissez %s", e.OnChoice))
	}
	if e.Target.Kind != Self {
		parts = append(parts, say("(%s)", "(%s)", s.sayTarget(e.Target)))
	}
	return list(parts, " ", " ")
}

func (s summariser) sayAction(e *Effect) Words {
	rule := e.Action.rule()
	if rule.operand.say == nil {
		return rule.phrase
	}
	return say(rule.phrase["en"], rule.phrase["fr"], rule.operand.say(s, e))
}

func sayDestination(to Destination) Words {
	if to.Kind == ToNear {
		return say("within %s blocks of %s", "à %s blocs au plus (repère : %s)", sayNumber(to.Within), targetPhrases[to.Near])
	}
	return destinationPhrases[to.Kind]
}

func (s summariser) sayRole(role RoleRef) Words {
	switch {
	case role.Chosen:
		return say("the role chosen", "le rôle choisi")
	case role.Of != "":
		return say("the role of %s", "le rôle qu'a %s", targetPhrases[role.Of])
	}
	return s.set.Unit(role.ID).Name
}

func (s summariser) sayTarget(t Target) Words {
	if t.Kind == Matching {
		return say("each %s", "chaque %s", s.sayTest(&t.Test))
	}
	return targetPhrases[t.Kind]
}
