package cards

import (
	"slices"
	"time"

	"chessuhc/internal/files/yamlfile"
)

// actionRule is all that the format knows of one action.
type actionRule struct {
	word    Action
	operand operand
	stored  bool  // it lasts, so it takes a duration or an until
	passive bool  // a passive with no trigger can have it
	public  bool  // its target can be everyone
	phrase  Words // for a card's summary; it takes the operand, if there is one
	// check, if set, reports a target or a setting that the action cannot take.
	check func(effect *Effect, at yamlfile.Value, in setting)
}

// actions is the table from which the parser, the schema, the manual's reference and
// the summaries are derived. The director has one function for each row.
var actions = []actionRule{
	{word: Damage, operand: healthOperand, phrase: Words{"en": "%s ❤ of damage", "fr": "%s ❤ de dégâts"}},
	{word: Heal, operand: healthOperand, phrase: Words{"en": "%s ❤ healed", "fr": "%s ❤ de soin"}},
	{word: AddHearts, operand: countOperand, phrase: Words{"en": "%s ❤ for good", "fr": "%s ❤ pour de bon"}},
	{word: AddKredits, operand: countOperand, phrase: Words{"en": "Kredits %s", "fr": "Kredits %s"}},
	{word: BuffAttack, operand: percentOperand, stored: true, passive: true, phrase: Words{"en": "%s%% strength", "fr": "%s %% de force"}},
	{word: BuffDefense, operand: percentOperand, stored: true, passive: true, phrase: Words{"en": "%s%% resistance", "fr": "%s %% de résistance"}},
	{word: BuffSpeed, operand: percentOperand, stored: true, passive: true, phrase: Words{"en": "%s%% speed", "fr": "%s %% de vitesse"}},
	{word: AddKeyword, operand: keywordOperand(added), stored: true, passive: true, phrase: Words{"en": "gain %s", "fr": "obtient %s"}},
	{word: RemoveKeyword, operand: keywordOperand(removed), phrase: Words{"en": "lose %s", "fr": "perd %s"}},
	{word: ToggleKeyword, operand: keywordOperand(added), stored: true, phrase: Words{"en": "turn %s on or off", "fr": "active ou désactive %s"}},
	{word: Give, operand: stackOperand, phrase: Words{"en": "receive %s", "fr": "reçoit %s"}},
	{word: Move, operand: placeOperand, phrase: Words{"en": "teleport %s", "fr": "téléportation %s"}},
	{word: Swap, check: checkOneOther, phrase: Words{"en": "change places", "fr": "échange de places"}},
	{word: Destroy, phrase: Words{"en": "death", "fr": "mort"}},
	{word: StartDuel, check: checkOneOther, phrase: Words{"en": "a duel", "fr": "un duel"}},
	{word: EndDuel, phrase: Words{"en": "the duel ends", "fr": "le duel prend fin"}},
	{word: Resurrect, check: checkResurrect, phrase: Words{"en": "the death is undone", "fr": "la mort est annulée"}},
	{word: Promote, operand: roleOperand, phrase: Words{"en": "become %s", "fr": "devient %s"}},
	{word: Disguise, operand: roleOperand, phrase: Words{"en": "pass for %s", "fr": "se fait passer pour %s"}},
	{word: Disclose, operand: factOperand, phrase: Words{"en": "%s", "fr": "%s"}},
	{word: Potion, operand: potionOperand, stored: true, passive: true, phrase: Words{"en": "%s", "fr": "%s"}},
	{word: PlaySound, operand: soundOperand, public: true, phrase: Words{"en": "a sound", "fr": "un son"}},
}

func (a Action) rule() *actionRule {
	return &actions[slices.IndexFunc(actions, func(r actionRule) bool { return r.word == a })]
}

func actionWords() []string {
	words := make([]string, len(actions))
	for i, rule := range actions {
		words[i] = string(rule.word)
	}
	return words
}

// setting is where effects are written, which decides what they can name.
type setting struct {
	isOrder, isPassive, isReaction bool
	params                         []Param
	triggers                       []Trigger
}

func (d *draft) effects(specs []effectSpec, in setting) []Effect {
	var effects []Effect
	for i := range specs {
		d.note(specs[i].Description)
		if specs[i].Action != "" {
			effects = append(effects, d.effect(&specs[i], in))
		}
	}
	return effects
}

func (d *draft) effect(spec *effectSpec, in setting) Effect {
	effect := Effect{
		Action:   Action(spec.Action),
		Target:   d.target(spec.Target, spec.At.Key("target"), in),
		Lifetime: Lifetime(spec.Duration),
		Delay:    time.Duration(spec.Delay),
	}
	if spec.Until != nil {
		effect.Lifetime.Until = time.Duration(*spec.Until)
		forbid(spec.At, `"until" already says when it ends`, "duration")
	}
	if spec.ForEach.test != nil {
		effect.ForEach = new(d.selection(spec.ForEach.test))
	}
	if spec.ForEach.slot {
		effect.PerSlot = in.has(Slot, spec.At.Key("for_each"))
	}
	if at := spec.At.Key("on_choice"); at.Exists() && in.has(Choice, at) {
		effect.OnChoice = word(at, findParam(in.params, Choice).optionIDs())
	}
	rule := effect.Action.rule()
	rule.operand.compile(d, &effect, spec, in)
	checkKeys(rule, spec.At, in)
	switch {
	case spec.Target.bad:
	case effect.Target.Kind == Everyone && !rule.public:
		spec.At.Key("target").Errorf(`"everyone" is only for the "to" of disclose, or for a sound; use any for all the other players`)
	case rule.check != nil:
		rule.check(&effect, spec.At, in)
	}
	return effect
}

// checkKeys reports the keys that the action or its setting would ignore.
func checkKeys(action *actionRule, at yamlfile.Value, in setting) {
	if in.isPassive {
		if !action.passive {
			at.Key("action").Errorf(`a passive with no trigger can only buff, add a keyword or give a potion effect; give %s a "trigger", or use "type: deploy"`, action.word)
		}
		forbid(at, `a passive with no trigger lasts as long as its "when" holds`, "duration", "until", "delay")
	}
	takes := func(key string) bool { return slices.Contains(action.operand.keys, key) }
	for _, rule := range []struct {
		allowed bool
		why     string
		keys    []string
	}{
		{action.stored, "only a buff or a keyword lasts", []string{"duration", "until"}},
		{takes("for_each"), string(action.word) + " has no number to multiply", []string{"for_each"}},
		{takes("destination"), "it is for move", []string{"destination"}},
		{takes("to"), "it is for disclose", []string{"to"}},
		{takes("level"), "it is for potion", []string{"level"}},
		{action.word != Resurrect, "a death cannot wait", []string{"delay"}},
		{in.isReaction, "nothing triggers this effect", []string{"timing"}},
		{false, "only an effect of a passive that has no trigger can have its own", []string{"trigger"}},
	} {
		if !rule.allowed {
			forbid(at, rule.why, rule.keys...)
		}
	}
}
