package cards

import (
	"slices"

	"chessuhc/internal/files/yamlfile"
)

// actionRule is all that the format knows of one action.
type actionRule struct {
	word    Action
	operand operand
	traits  trait
	// english and french say what the action does, in a card's summary. They take the
	// operand, if there is one, and have each verb as {for you|for another player}.
	english, french string
	// check, if set, reports a target or a setting that the action cannot take.
	check func(d *draft, effect *Effect, at yamlfile.Value, in setting)
}

// trait is a set of things that an action allows.
type trait int

const (
	lasts    trait = 1 << iota // a duration or an until
	standing                   // being in a passive with no trigger
	public                     // everyone as its target; such an action is left out of a summary that has others
)

func (r *actionRule) has(t trait) bool { return r.traits&t != 0 }

// actions is the table from which the parser, the schema, the manual's reference and
// the summaries are derived. The director has one function for each row.
var actions = []actionRule{
	{Damage, healthOperand, 0, "{take|takes} %s ❤ of damage", "{subissez|subit} %s ❤ de dégâts", nil},
	{Heal, healthOperand, 0, "{regain|regains} %s ❤", "{récupérez|récupère} %s ❤", nil},
	{AddHearts, countOf("permanent heart", "cœur permanent"), 0, "{get|gets} %s", "{obtenez|obtient} %s", nil},
	{AddKredits, countOf("Kredit", "Kredit"), 0, "{get|gets} %s", "{obtenez|obtient} %s", nil},
	{BuffAttack, percentOperand, lasts | standing, "{have|has} %s%% strength", "{avez|a} %s %% de force", nil},
	{BuffDefense, percentOperand, lasts | standing, "{have|has} %s%% resistance", "{avez|a} %s %% de résistance", nil},
	{BuffSpeed, percentOperand, lasts | standing, "{have|has} %s%% speed", "{avez|a} %s %% de vitesse", nil},
	{AddKeyword, keywordOperand(added), lasts | standing, "{get|gets} %s", "{recevez|reçoit} %s", nil},
	{RemoveKeyword, keywordOperand(removed), 0, "{lose|loses} %s", "{perdez|perd} %s", nil},
	{ToggleKeyword, keywordOperand(added), lasts, "{get or lose|gets or loses} %s", "{recevez ou perdez|reçoit ou perd} %s", nil},
	{Give, stackOperand, 0, "{receive|receives} %s", "{recevez|reçoit} %s", nil},
	{Move, placeOperand, 0, "{teleport|teleports} %s", "{vous téléportez|se téléporte} %s", nil},
	{Swap, operand{}, 0, "changes places with you", "échange sa position avec vous", checkOneOther},
	{Destroy, operand{}, 0, "{die|dies}", "{mourez|meurt}", nil},
	{StartDuel, operand{}, 0, "faces you in a duel", "vous affronte en duel", checkOneOther},
	{EndDuel, operand{}, 0, "{leave|leaves} the duel", "{quittez|quitte} le duel", nil},
	{Resurrect, operand{}, 0, "{come|comes} back to life", "{revenez|revient} à la vie", checkResurrect},
	{Promote, roleOperand, 0, "{take|takes} %s", "{prenez|prend} %s", checkPromotion},
	{Disguise, roleOperand, 0, "{seem|seems} to have %s", "{semblez|semble} avoir %s", nil},
	{Disclose, factOperand, 0, "{learn|learns} %s", "{apprenez|apprend} %s", nil},
	{Potion, potionOperand, lasts | standing, "{have|has} the potion effect “%s”", "{avez|a} l'effet de potion « %s »", nil},
	{PlaySound, soundOperand, public, "{hear|hears} a sound", "{entendez|entend} un son", nil},
	{Tell, textOperand, public, "{get|gets} a message", "{recevez|reçoit} un message", nil},
	{Point, goalOperand, lasts, "{have|has} an arrow to %s", "{avez|a} une flèche vers %s", nil},
	{Convert, campOperand, 0, "{join|joins} %s", "{rejoignez|rejoint} %s", nil},
	{Bind, bondOperand, lasts, "{are|is} bound to %s", "{avez|a} un lien avec %s", nil},
	{Grant, powerOperand, lasts, "{gain|gains} %s", "{gagnez|gagne} %s", nil},
	{Revoke, powerOperand, lasts, "{lose|loses} %s", "{perdez|perd} %s", nil},
	{AddCounter, counterOperand, lasts, "{get|gets} %s", "{obtenez|obtient} %s", nil},
	{ClearCounter, clearedOperand, 0, "{go|goes} back to 0 %s", "{retombez|retombe} à 0 %s", nil},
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
