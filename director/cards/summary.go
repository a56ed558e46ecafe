package cards

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// summariser puts the effects of the cards of a Set into words.
type summariser struct {
	set    *Set
	breach bool // the effects answer someone who enters the frontline, and so attacks nobody
}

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
		describe(&order.Card, order.effects(), append(s.sayOrder(order), s.sayAbilities(&order.Abilities)...))
		for i := range order.When {
			if t := &order.When[i]; len(t.Refusal) == 0 {
				t.Refusal = s.sayRefusal(t)
			}
		}
	}
	for _, counter := range s.set.Countermeasures {
		describe(&counter.Card, counter.Effects, []Words{s.sayReaction(&counter.Reaction)})
	}
	for _, card := range s.set.GameCards {
		describe(&card.Card, card.effects(), s.sayAbilities(&card.Abilities))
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

func (s summariser) sayOrder(o *Order) []Words {
	sentences := []Words{s.sentence(nil, o.Effects, o.Params)}
	for _, p := range o.Params {
		limits := s.predicates(&Test{Roles: p.Roles, Within: p.Within}, one)
		if p.Filter == Friendly || p.Filter == Enemy {
			limits = slices.Insert(limits, 0, say("is %s", "est %s", filterPhrases[p.Filter].some))
		}
		if zones := each(p.Zones, func(z Zone) Words { return zonePhrases[z] }); zones != nil && p.Type != Position {
			limits = append(limits, say("is %s", "est %s", either(zones)))
		}
		if limits != nil {
			sentences = append(sentences, finish(say("it fails unless whoever you choose %s", "cela ne marche que si le joueur choisi %s", both(limits))))
		}
		if p.MustBeEmpty {
			sentences = append(sentences, say("It fails if anyone else stands there.", "Cela échoue si un autre joueur s'y trouve."))
		}
	}
	if o.Chance > 0 {
		sentences = append(sentences, say("It works %s%% of the time.", "Cela marche dans %s %% des cas.", sayNumber(o.Chance)))
	}
	return sentences
}

// sayRefusal says why an order is refused when t fails, or nothing if that would name a mark or a counter, which nobody sees.
func (s summariser) sayRefusal(t *Test) Words {
	unseen := func(keyword string) bool {
		return keyword != "" && s.set.Keyword(keyword) == nil && keyword != Dueling
	}
	conditions := s.sayCondition(t)
	if conditions == nil || unseen(t.Keyword) || unseen(t.NotKeyword) || t.Counter != "" || t.Most != "" {
		return nil
	}
	return finish(say("you can use this power only if %s", "vous ne pouvez utiliser ce pouvoir que si %s", list(conditions, " and ", " et si ")))
}

func (s summariser) sayAbilities(a *Abilities) []Words {
	var sentences []Words
	if len(a.Deploy) > 0 {
		sentences = append(sentences, s.sentence([]Words{say("at the start", "au départ")}, a.Deploy, nil))
	}
	for _, passive := range a.Passives {
		var while []Words
		if conditions := s.sayConditions(passive.When); conditions != nil {
			while = []Words{say("while %s", "tant que %s", list(conditions, " and ", " et que "))}
		}
		sentences = append(sentences, s.sentence(while, passive.Effects, nil))
	}
	for i := range a.Reactions {
		sentences = append(sentences, s.sayReaction(&a.Reactions[i]))
	}
	return sentences
}

func (s summariser) sayReaction(r *Reaction) Words {
	s.breach = !slices.ContainsFunc(r.Triggers, func(t Trigger) bool { return t.On != OnBreach })
	occasions := []Words{either(each(r.Triggers, s.sayTrigger))}
	return s.sentence(append(occasions, sayLimits(s.sayConditions(r.When), r.Chance)...), r.Effects, nil)
}

// sayLimits returns "if this and that" and "30% of the time", or whichever applies.
func sayLimits(conditions []Words, chance float64) (limits []Words) {
	if conditions != nil {
		limits = append(limits, say("if %s", "si %s", list(conditions, " and ", " et si ")))
	}
	if chance > 0 {
		limits = append(limits, say("%s%% of the time", "dans %s %% des cas", sayNumber(chance)))
	}
	return limits
}

// clause is what some effects in a row do to the same players: "if this, you do that and that".
type clause struct {
	limits  []Words
	subject Words
	person  person
	deeds   []Words
}

// telling returns the effects that a summary tells of: not the messages and sounds, unless there is
// nothing else. One that follows what is left out takes over its target.
func telling(effects []Effect) []Effect {
	quiet := func(e Effect) bool { return e.Action.rule().has(public) }
	effects = slices.Clone(effects)
	for i := 1; i < len(effects); i++ {
		if e, before := &effects[i], &effects[i-1]; e.Target.Kind == Previous && quiet(*before) {
			e.Target, e.Only, e.Chance = before.Target, cmp.Or(e.Only, before.Only), cmp.Or(e.Chance, before.Chance)
			e.When, e.OnChoice = slices.Concat(before.When, e.When), cmp.Or(e.OnChoice, before.OnChoice)
		}
	}
	if told := without(effects, quiet); told != nil {
		return told
	}
	return effects
}

// sentence returns "Occasion, occasion, clause and clause."
func (s summariser) sentence(occasions []Words, effects []Effect, params []Param) Words {
	var clauses []clause
	open := false // the last clause is about the last effect's target, so the next deed may join it
	for _, e := range telling(effects) {
		c, about := s.clause(&e, params), e.Action == Bind || e.To.Kind == ""
		again := e.Target.Kind == Previous && c.limits == nil
		if !open || !about || !again && (!clauses[len(clauses)-1].takes(c) || e.Chance > 0 || e.Target.Test.Random > 0) {
			clauses = append(clauses, c)
		}
		last := &clauses[len(clauses)-1]
		last.deeds, open = append(last.deeds, last.deed(s, &e)), about
	}
	said := each(clauses, func(c clause) Words {
		return list(append(c.limits, say("%s %s", "%s %s", c.subject, both(withoutRepeats(c.deeds)))), ", ", ", ")
	})
	body := both(said)
	if slices.ContainsFunc(clauses, func(c clause) bool { return c.limits != nil || len(c.deeds) > 1 }) {
		body = list(said, "; ", " ; ")
	}
	return finish(list(append(occasions, body), ", ", ", "))
}

// takes reports whether next says more of the same players, within the same limits.
func (c clause) takes(next clause) bool {
	return maps.Equal(c.subject, next.subject) && slices.EqualFunc(c.limits, next.limits, maps.Equal)
}

// clause returns who an effect is for and on what terms, with no deed yet.
func (s summariser) clause(e *Effect, params []Param) clause {
	subject := e.Target
	if e.Action != Bind && e.To.Kind != "" {
		subject = e.To
	}
	c := clause{subject: s.sayTarget(subject), person: one}
	if isHolder(subject) {
		c.person = you
	}
	var conditions []Words
	if e.OnChoice != "" {
		options := findParam(params, Choice).Options
		chosen := options[slices.IndexFunc(options, func(o Option) bool { return o.ID == e.OnChoice })]
		conditions = append(conditions, say("you choose %s", "vous choisissez %s", quoted(chosen.Name)))
	}
	conditions = append(conditions, s.sayConditions(e.When)...)
	if isHolder(e.Target) {
		conditions = append(conditions, s.sayOf(e.Target, &e.Target.Test)...)
	}
	if e.Only != nil {
		conditions = append(conditions, s.sayOf(e.Target, e.Only)...)
	}
	c.limits = sayLimits(conditions, e.Chance)
	return c
}

// deed returns what an effect does, to follow the clause's subject.
func (c clause) deed(s summariser, e *Effect) Words {
	rule := e.Action.rule()
	var operand []any
	if rule.operand.say != nil {
		operand = []any{rule.operand.say(s, e)}
	}
	parts := []Words{c.person.say(rule.english, rule.french, operand...)}
	if e.ForEach != nil {
		parts = append(parts, say("for each %s", "par %s", s.sayPlayers(filterPhrases[e.ForEach.Filter].bare, e.ForEach, one)))
	}
	if e.PerSlot {
		parts = append(parts, say("times the number chosen", "fois le nombre choisi"))
	}
	switch life := e.Lifetime; {
	case life.For > 0:
		parts = append(parts, say("for %s", "pendant %s", sayTime(life.For)))
	case life.Until > 0:
		parts = append(parts, say("until the clock reaches %s", "jusqu'à %s de jeu", sayTime(life.Until)))
	case life.ThisTurn:
		parts = append(parts, say("until the episode ends", "jusqu'à la fin de l'épisode"))
	}
	if e.Delay > 0 {
		parts = append(parts, say("after %s", "après %s", sayTime(e.Delay)))
	}
	return list(parts, " ", " ")
}

// withoutRepeats turns "have this, have that" into "have this, that".
func withoutRepeats(deeds []Words) []Words {
	shorter := each(deeds, maps.Clone)
	for i := 1; i < len(deeds); i++ {
		for language, deed := range deeds[i] {
			verb, rest, _ := strings.Cut(deed, " ")
			if slices.Contains([]string{"have", "has", "avez", "a"}, verb) && strings.HasPrefix(deeds[i-1][language], verb+" ") {
				shorter[i][language] = rest
			}
		}
	}
	return shorter
}

// finish makes words a sentence.
func finish(words Words) Words {
	return Words{"en": capitalise(words["en"]) + ".", "fr": capitalise(elisions.Replace(" " + words["fr"])[1:]) + "."}
}

func list(items []Words, english, french string) Words {
	var en, fr []string
	for _, item := range items {
		en, fr = append(en, in(item, "en")), append(fr, in(item, "fr"))
	}
	return Words{"en": strings.Join(en, english), "fr": strings.Join(fr, french)}
}

// both returns "a, b and c".
func both(items []Words) Words {
	if last := len(items) - 1; last > 1 {
		items = []Words{list(items[:last], ", ", ", "), items[last]}
	}
	return list(items, " and ", " et ")
}

func either(items []Words) Words { return list(items, " or ", " ou ") }

// each puts every item into words.
func each[T any](items []T, say func(T) Words) (all []Words) {
	for _, item := range items {
		all = append(all, say(item))
	}
	return all
}
