package cards

import "time"

// Effect is one action on some players. A list of effects runs in order, each
// seeing what the ones before it did. Players who are captured are skipped,
// except by Disclose and Tell, and as the source of a role, a camp or a Destination.
type Effect struct {
	Target Target
	Action Action

	Amount      float64     // hearts, percent, Kredits, a level or a count; whole, except for Damage and Heal
	Keyword     string      // of AddKeyword, RemoveKeyword, ToggleKeyword and Bind
	Item        Item        // of Give
	Destination Destination // of Move
	Role        RoleRef     // of Promote and Disguise
	Fact        Fact        // of Disclose
	To          Target      // of Disclose and Tell: who is told; of Bind: the other end
	Name        string      // a potion effect or a sound with its namespace, a counter, a camp, a power or a square
	Other       Target      // of Convert: whose camp, in place of Name; of Point: whom the arrow follows
	Text        Words       // of Tell; see Message

	Lifetime Lifetime // of a buff or a keyword that is stored
	// Delay puts the action off by this much play time. Targets and amount are
	// worked out at once. It is dropped if its holder is captured or promoted first.
	Delay time.Duration

	ForEach  *Test  // Amount is multiplied by the number of players that match
	PerSlot  bool   // Amount is multiplied by the answer to the Slot param
	OnChoice string // if set, it runs only when the Choice param has this answer

	When   []Test  // it runs only if all hold
	Only   *Test   // it skips the targets that this does not match
	Chance float64 // percent, for each target; 0 for always
}

// Action is what an Effect does to each of its targets.
type Action string

// The actions.
const (
	Damage     Action = "damage"      // takes Amount hearts, whatever the armour or resistance; the holder gets the credit
	Heal       Action = "heal"        // fills Amount hearts
	AddHearts  Action = "add_hearts"  // changes maximum health for good, never to under one heart; a gained heart comes filled
	AddKredits Action = "add_kredits" // until the next episode, which resets them to Set.Kredits; never under 0

	// Outside a Passive, each use of a buff is stored for its Lifetime and adds to the others.

	BuffAttack  Action = "buff_attack"  // Amount percent of strength
	BuffDefense Action = "buff_defense" // Amount percent of resistance
	BuffSpeed   Action = "buff_speed"   // Amount percent of speed

	// A stored keyword remembers who set it, and outlives them. Several players may set the same one.

	AddKeyword    Action = "add_keyword"    // replaces the one that the same holder set before, so the Lifetime starts again
	RemoveKeyword Action = "remove_keyword" // whoever set it
	ToggleKeyword Action = "toggle_keyword" // removes it if it is stored, and otherwise adds it

	Give    Action = "give"
	Move    Action = "move"    // a duellist is not moved
	Swap    Action = "swap"    // the holder, who must be on safe ground, and the one target change places
	Destroy Action = "destroy" // kills; the holder gets the credit, and countermeasures answer as for any death

	StartDuel Action = "duel"     // between the holder and the one target
	EndDuel   Action = "end_duel" // ends the target's duel; a duellist who stays offline uses the order that has it

	// Resurrect undoes the death being answered, which is then no capture and
	// fires nothing more. The victim returns on random safe ground, healed and
	// with their items. It is only found in a Reaction whose Triggers are all
	// Before, and aims at Self or Defender, either being the victim.
	Resurrect Action = "resurrect"

	// Promote makes Role the target's true role, in the same camp. They lose
	// their façade and the keywords and buffs that they stored on themselves,
	// keep the hearts that they gained or lost, and get fresh powers and the
	// new role's Deploy, but no kit. It does nothing if the role is not Inheritable.
	Promote Action = "promote"

	// Disguise makes Role the target's façade: their shown role, which lends
	// its orders. Their own true role removes the façade.
	Disguise Action = "disguise"

	Disclose Action = "disclose" // tells To the Fact about each target

	// Potion holds the potion effect Name at the level Amount. Of several levels the highest counts.
	// Blindness and glowing compile to AddKeyword.
	Potion Action = "potion"

	PlaySound Action = "sound" // the target alone hears the sound Name

	// Tell says Text to To or, if To has no Kind, to the target.
	Tell Action = "tell"

	// Point puts an arrow on the target's HUD. It follows the nearest player of Other, whom it names
	// unless a Test picked them. Otherwise it leads to the square Name, or to the Destination ToPosition.
	Point Action = "point"

	// Convert moves the target to another camp, with the same role.
	Convert Action = "convert"

	// Bind stores Keyword on the target and on each of To, as set by each other. See Test.Bound.
	Bind Action = "bind"

	// Of the Grants and Revokes of one order or countermeasure that are stored on a player, the latest counts.

	Grant  Action = "grant"
	Revoke Action = "revoke"

	AddCounter   Action = "add_counter" // adds Amount to the counter Name, for its Lifetime
	ClearCounter Action = "clear_counter"
)

// Target says whom an effect is about.
type Target struct {
	Kind TargetKind
	Test Test // of Matching; its counts are unset
}

// TargetKind is a way to name players.
type TargetKind string

// The kinds of Target. One that names nobody, such as the Attacker of a fall,
// leaves its effect out.
const (
	Self          TargetKind = "self"           // the holder
	SelectedUnit  TargetKind = "selected_unit"  // the answer to the UnitTarget param
	SelectedUnits TargetKind = "selected_units" // the answers to the MultiUnitTarget param
	Attacker      TargetKind = "attacking_unit" // who hit or killed, or who entered the frontline
	Defender      TargetKind = "defending_unit" // who was hit or killed
	Previous      TargetKind = "previous"       // those whom the effect before was for
	Matching      TargetKind = "matching"       // every living player that Test matches
	Everyone      TargetKind = "everyone"       // players, spectators and the console; only of what is said or heard
)

// Lifetime says when a stored buff or keyword ends. At most one field is set;
// with none it is permanent.
type Lifetime struct {
	For      time.Duration // of play time, which setting the clock leaves alone
	ThisTurn bool          // until the next episode starts
	Until    time.Duration // until the game clock reaches this; if it has, nothing is stored
}

// Destination says where a Move goes.
type Destination struct {
	Kind   DestinationKind
	Near   TargetKind // of ToNear: Self, SelectedUnit, Attacker or Defender
	Within float64    // of ToNear, in blocks
}

// DestinationKind is a way to name a place.
type DestinationKind string

// The kinds of Destination.
const (
	ToRandom   DestinationKind = "random"            // safe ground anywhere on the board
	ToPosition DestinationKind = "selected_position" // safe ground on the square that answers the Position param
	ToNear     DestinationKind = "near"              // safe ground close to a player; failing that, their own spot
)

// RoleRef names a unit card. Exactly one field is set.
type RoleRef struct {
	ID     string
	Chosen bool       // the answer to the Choice param
	Of     TargetKind // the shown role of SelectedUnit, Attacker or Defender
}

// Fact is what Disclose tells, along with the target's name.
type Fact string

// The facts.
const (
	FactRole       Fact = "role"        // the shown role, without the camp
	FactSquare     Fact = "square"      // where they stand
	FactNationList Fact = "nation_list" // the names of the living members of their true camp, without its name
	FactCamp       Fact = "camp"        // their true camp
)
