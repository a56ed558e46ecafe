// Package cards compiles card files, in which every role and power is written,
// into the rules that the director plays. It also advises on compositions.
//
// It reads no disk and plays nothing: the comments on its types say what each
// word means, and the director makes it so. A Set and all that it points to
// are shared and must never be changed. In a Set, templates, overrides,
// defaults and $values are already resolved and every reference is checked.
//
// The "holder" of a card is the player whose role it is, or who has it through
// their role, their façade or a Grant. Only the cards of living players act, and
// those of the game, which have no holder.
package cards

import (
	"slices"
	"time"
)

// Words is a text by language code. A text that is not empty always has "en".
type Words = map[string]string

// Nation is a camp.
type Nation struct {
	ID          string
	Name        Words
	KnowsAllies bool // its members see their teammates and their roles, whatever role they come to have
	WinsAlone   bool // each member is a camp of one, with no ally
}

// Card is what all kinds of card have in common.
type Card struct {
	ID          string
	Name        Words
	Description Words // quotes the numbers in force; may be empty
	// Cost is a unit's weight when camps are balanced, or the Kredits that a
	// power takes each time. With too few, an order is refused and a
	// countermeasure does not fire.
	Cost int
	// Cooldown is the play time that must pass between two uses of a power by one player.
	Cooldown time.Duration
	// Hidden keeps a power off its holder's role card, and a game card out of the help.
	// Nobody is told that it is held, gained, lost or fired.
	Hidden bool
}

// GameCard is a rule of the whole game. It has no holder, so nothing in it is seen from one.
// Its Deploy runs at the deal, and its Reactions after those of the players.
type GameCard struct {
	Card
	Abilities
}

// Unit is a role, apart from its camp. Its Description covers its Abilities
// only: a role card goes on with the name and description of each of its
// Orders and Countermeasures.
type Unit struct {
	Card
	Abilities
	Symbol  string    // one glyph
	Nations []*Nation // the camps that may field it, its own first
	Rarity  int       // 1 to 4

	Hearts   int    // maximum health before any AddHearts
	OwnKit   bool   // it is dealt Kit, not the config's kit
	Kit      []Item // handed out at the deal only
	DeployTo []Zone // of Frontline, Support and HQ: where it lands; empty for anywhere

	// Inheritable is false for a role that Promote never gives.
	Inheritable bool

	Orders          []*Order // its own, then the Common ones
	Countermeasures []*Countermeasure
}

// Abilities are the card_effects of a unit or an order, sorted by kind.
type Abilities struct {
	// Deploy runs on getting the role, by the deal or by Promote. An order's
	// runs only the first time that a player holds it, façades included.
	Deploy    []Effect
	Passives  []Passive
	Reactions []Reaction // free and unlimited
}

// effects returns all the effects, of whatever kind.
func (a *Abilities) effects() []Effect {
	effects := slices.Clone(a.Deploy)
	for _, passive := range a.Passives {
		effects = append(effects, passive.Effects...)
	}
	for _, reaction := range a.Reactions {
		effects = append(effects, reaction.Effects...)
	}
	return effects
}

// Passive is in force for as long as When holds, and stores nothing. Its
// effects are only BuffAttack, BuffDefense, BuffSpeed, Potion and AddKeyword, aimed
// at Self or Matching, with no Lifetime, Delay, condition or chance.
//
// Passives are worked out in two passes. First come all AddKeyword effects,
// whose tests see only stored keywords and Dueling. Then come the buffs, whose
// tests see the granted keywords too.
type Passive struct {
	When    []Test // all must hold; empty for always
	Effects []Effect
}

// Reaction runs its effects once for each event that any of its Triggers
// matches, provided that all of When hold.
type Reaction struct {
	Triggers []Trigger
	When     []Test
	Chance   float64 // percent; 0 for always. Bad luck costs no use
	Effects  []Effect
}

// Order is a power that a player uses, with /trigger chess.<ID or alias>.
//
// A façade lends the Orders of its unit, with their Abilities, and nothing
// else. When a façade stops lending an order, the keywords and buffs that it
// stored on that same player end; its Uses stay counted.
//
// An order for which Moves is true is refused while its user is in a duel and
// before players can hurt each other. It is spent and fails if a player chosen
// for it is in a duel.
type Order struct {
	Card
	Abilities
	Aliases []string
	Common  bool // every role holds it; a role card shows it only while When holds
	Confirm bool // the power item asks for a second click before it uses it
	Uses    Uses
	Chance  float64 // percent; 0 for always. Otherwise it is spent and fails
	When    []Test  // each tests Self; the first that fails refuses the order at no cost
	Params  []Param // asked for in this order; at most one of each type
	Effects []Effect
}

func (o *Order) effects() []Effect { return append(o.Abilities.effects(), o.Effects...) }

// Does reports whether one of the order's Effects has the given action.
func (o *Order) Does(action Action) bool { return does(o.Effects, action) }

// Moves reports whether using the order can teleport someone, other than out of a duel.
func (o *Order) Moves() bool { return o.Does(Move) || o.Does(Swap) || o.Does(StartDuel) }

// Countermeasure is a power that fires by itself, while it has Uses left and
// its holder can pay. If its Uses are limited, the role card says what is left
// for as long as When holds.
type Countermeasure struct {
	Card
	Reaction
	Uses Uses
}

// Does reports whether one of the reaction's Effects has the given action.
func (r *Reaction) Does(action Action) bool { return does(r.Effects, action) }

func does(effects []Effect, action Action) bool {
	for i := range effects {
		if effects[i].Action == action {
			return true
		}
	}
	return false
}

// Uses limits a power, per player and card.
type Uses struct {
	Count   int  // 0 for no limit
	PerGame bool // otherwise each new episode recharges it
}

// ParamType is the kind of answer that a Param asks for.
type ParamType string

// The types of Param. A chosen player is never the user.
const (
	UnitTarget      ParamType = "unit_target"       // one living player: SelectedUnit
	MultiUnitTarget ParamType = "multi_unit_target" // Min to Max different living players: SelectedUnits
	Position        ParamType = "position"          // a square: ToPosition
	Choice          ParamType = "choice"            // one of Options: Effect.OnChoice, RoleRef.Chosen
	Slot            ParamType = "slot"              // a whole number from Min to Max: Effect.PerSlot
)

// Param is a question that an order asks before it runs.
//
// Filter, Roles, Zones, Within and MustBeEmpty rest on secrets, so they never shorten a
// menu or refuse. If an answer breaks one (any one of several players is
// enough), the power is spent, no effect runs and the user is told that it
// failed. Only the Zones of a Position are no secret: other squares are not offered.
type Param struct {
	Name        string
	Type        ParamType
	Description Words // the question; may be empty
	Required    bool  // otherwise it can be skipped, and the effects that need it are left out

	Filter      Filter   // of players: Friendly, Enemy or Any
	Roles       []string // of players: the true role is one of these unit ids; empty for any
	Zones       []Zone   // of players or a Position: in one of these; empty for anywhere
	Within      float64  // of players: blocks from the user; 0 for any distance
	MustBeEmpty bool     // of a Position: no other living player stands on it

	Min, Max int      // of a MultiUnitTarget or a Slot
	Options  []Option // of a Choice; for `choices: roles`, every unit card
}

// Option is one answer to a Choice.
type Option struct {
	ID   string
	Name Words
}

// Keyword is a state that its bearer is told of. The role card shows its Name
// while it is stored on them, with the time left if a Lifetime or a delayed
// RemoveKeyword will end it. They are told when it starts, is about to end and
// ends, after the deal. A keyword with no such entry is a mark that nobody sees.
type Keyword struct {
	ID   string
	Name Words
}

// The keywords that act.
const (
	Blind    = "blind"
	Glowing  = "glowing"
	Silenced = "silenced" // strength, speed and resistance are zero
	Dueling  = "dueling"  // borne by the two players of a duel; cards only test it
)
