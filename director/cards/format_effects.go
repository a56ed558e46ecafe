package cards

import (
	"slices"
	"strings"

	"chessuhc/internal/files/yamlfile"
)

type abilitySpec struct {
	At          yamlfile.Value   `yaml:",here"`
	Type        string           `yaml:"type" required:"true" enum:"deploy,passive" doc:"deploy runs once, on getting the card. passive is in force while when holds, or runs on its trigger."`
	Description text             `yaml:"description" doc:"Added to the card's description."`
	When        []testSpec       `yaml:"when" doc:"Of a passive: tests that must all hold."`
	Triggers    []triggerSpec    `yaml:"trigger" doc:"Of a passive: the events that run it."`
	Chance      yamlfile.Percent `yaml:"chance" min:"1" max:"100" doc:"With a trigger: the percentage of those events that run it."`
	Effects     []effectSpec     `yaml:"effect" required:"true" doc:"One effect or a list."`
}

type effectSpec struct {
	At          yamlfile.Value     `yaml:",here"`
	Action      actionWord         `yaml:"action" required:"true" doc:"What it does: one of the actions."`
	Target      targetSpec         `yaml:"target" doc:"Whom it is about. Default self."`
	Value       valueSpec          `yaml:"value" doc:"What the action takes: see the table of actions."`
	Level       *int               `yaml:"level" min:"1" max:"127" doc:"Of potion: the level, as players count it. Default 1."`
	Counter     string             `yaml:"counter" doc:"The counter to change, or that a tell quotes."`
	Destination destinationSpec    `yaml:"destination" doc:"Of move: where to."`
	To          targetSpec         `yaml:"to" doc:"Who is told: by disclose, self unless given; by tell, the target. Of bind: the other end."`
	Duration    lifetimeSpec       `yaml:"duration" doc:"Of what lasts: this_turn, permanent (the default) or a length of time."`
	Until       *yamlfile.Duration `yaml:"until" min:"1s" doc:"Of what lasts: the game time at which it ends."`
	Delay       yamlfile.Duration  `yaml:"delay" doc:"How long the action is put off."`
	ForEach     countSpec          `yaml:"for_each" doc:"Multiplies the value by the number of players that a test matches, or by selected_slot."`
	When        []testSpec         `yaml:"when" doc:"It runs only if these tests all hold."`
	Only        *testSpec          `yaml:"only" doc:"It skips the targets that this test does not match."`
	Chance      yamlfile.Percent   `yaml:"chance" min:"1" max:"100" doc:"For each target, the percentage of times that it happens."`
	OnChoice    string             `yaml:"on_choice" doc:"It runs only if the order's choice has this answer."`
	Triggers    []triggerSpec      `yaml:"trigger" doc:"In a passive: the events that run this effect alone."`
	Timing      string             `yaml:"timing" enum:"before_combat,after_combat" doc:"The timing of the triggers that run it."`
	Description text               `yaml:"description" doc:"Added to the card's description."`
}

type roleSpec struct {
	Role     []string `yaml:"role" doc:"The true role is one of these unit cards; same is the holder's."`
	UnitType []string `yaml:"unit_type_filter" doc:"Another spelling of role."`
}

// matchSpec is what tests and triggers have in common.
type matchSpec struct {
	At         yamlfile.Value `yaml:",here"`
	Filter     filterWord     `yaml:"filter" doc:"The true camp, as seen from the holder."`
	roleSpec   `yaml:",inline"`
	Camp       []string `yaml:"camp" doc:"The true camp is one of these."`
	NotCamp    []string `yaml:"not_camp" doc:"The true camp is none of these."`
	Zone       string   `yaml:"zone" enum:"square,line,diagonal,board,frontline,support,hq" doc:"Where they stand."`
	Within     float64  `yaml:"within" min:"1" max:"100000" doc:"Blocks from the holder, at most."`
	Keyword    string   `yaml:"keyword" doc:"They bear this keyword."`
	NotKeyword string   `yaml:"not_keyword" doc:"They do not bear this keyword."`
	Bound      string   `yaml:"bound" doc:"They are bound to the holder by this keyword."`
	Counter    string   `yaml:"counter" doc:"Their count of this counter is from at_least to at_most."`
	AtLeast    *int     `yaml:"at_least" min:"0" max:"1000" doc:"Of the counter. Default 1, or 0 beside at_most."`
	AtMost     *int     `yaml:"at_most" min:"0" max:"1000" doc:"Of the counter."`
	MinHearts  int      `yaml:"min_hearts" min:"1" max:"1000" doc:"Their maximum health is at least this many hearts."`
	Time       string   `yaml:"time" enum:"day,night" doc:"The time of day in the world."`
}

type testSpec struct {
	matchSpec `yaml:",inline"`
	Source    filterWord `yaml:"source" doc:"Who set the keyword."`
	Most      string     `yaml:"most" doc:"Of those who match, only the ones with the most of this counter. Ties all count; 0 never does."`
	Random    int        `yaml:"random" min:"1" max:"100" doc:"In a target: of those who match, only so many, picked by chance."`
	MinCount  *int       `yaml:"min_count" min:"0" max:"1000" doc:"At least this many players match. Default 1, or 0 beside max_count."`
	MaxCount  *int       `yaml:"max_count" min:"0" max:"1000" doc:"At most this many players match."`
	Refusal   text       `yaml:"refusal" doc:"In an order's when: what the player is told if the test fails."`
}

type triggerSpec struct {
	Type      string `yaml:"type" required:"true" short:"true" enum:"unit_attacks,unit_attacked,unit_destroyed,turn_start,turn_end,frontline_breached,nightfall,daybreak,clock" doc:"The event."`
	matchSpec `yaml:",inline"`
	Source    filterWord        `yaml:"source" doc:"Who hit or killed."`
	Weapon    string            `yaml:"weapon" enum:"sword" doc:"Of a hit: only this weapon counts."`
	First     yamlfile.Duration `yaml:"at" min:"1s" doc:"Of clock: the time on the game clock."`
	Every     yamlfile.Duration `yaml:"every" min:"5s" doc:"Of clock: how often it comes again."`
	Timing    string            `yaml:"timing" enum:"before_combat,after_combat" doc:"Of unit_destroyed: before the death becomes a capture, or after (the default)."`
}

type nearSpec struct {
	Near   string  `yaml:"near" required:"true" enum:"self,selected_unit,attacking_unit,defending_unit" doc:"The player to land beside."`
	Within float64 `yaml:"within" min:"1" max:"64" doc:"Blocks from them, at most. Default 5."`
}

// word reads one of words, and reports anything else.
func word(v yamlfile.Value, words []string) string {
	folded := yamlfile.Fold(v.Text())
	switch {
	case slices.Contains(words, folded):
		return folded
	case v.Text() == "":
		v.Errorf("expected one word: %s", yamlfile.Or(words))
	default:
		v.Errorf("unknown word %s%s", yamlfile.Quote(v.Text()), yamlfile.Hint(v.Text(), words))
	}
	return ""
}

func wordOr(words []string, other *yamlfile.Schema) *yamlfile.Schema {
	return &yamlfile.Schema{AnyOf: []*yamlfile.Schema{{Enum: words}, other}}
}

// actionWord is a row of the table of actions.
type actionWord Action

func (a *actionWord) DecodeYAML(v yamlfile.Value) {
	if name := yamlfile.Fold(v.Text()); potions[name] != "" {
		v.Errorf("%s is a potion effect; write {action: potion, value: %[1]s}", name)
	}
	*a = actionWord(word(v, actionWords()))
}

func (actionWord) JSONSchema(*yamlfile.Generator) *yamlfile.Schema {
	return &yamlfile.Schema{Enum: actionWords()}
}

// filterWord is a Filter in any of its spellings.
type filterWord Filter

var (
	filterWords = []string{"self", "friendly", "enemy", "any", "all", "current_player", "friendly_unit", "enemy_unit", "any_unit", "battlefield"}
	filters     = map[string]Filter{
		"self": Holder, "current_player": Holder,
		"friendly": Friendly, "friendly_unit": Friendly,
		"enemy": Enemy, "enemy_unit": Enemy,
		"any": Any, "any_unit": Any, "battlefield": Any,
		"all": All,
	}
)

func (f *filterWord) DecodeYAML(v yamlfile.Value) { *f = filterWord(filters[word(v, filterWords)]) }

func (filterWord) JSONSchema(*yamlfile.Generator) *yamlfile.Schema {
	return &yamlfile.Schema{Enum: filterWords}
}

// targetSpec is a word or a test.
type targetSpec struct {
	word string
	test *testSpec
	bad  bool // written, but not understood
}

var targetWords = slices.Concat([]string{"selected_unit", "selected_units", "attacking_unit", "defending_unit", "previous", "everyone"}, filterWords)

// testsMeant are the tests that authors try to write as one word, by how that word starts.
var testsMeant = map[string]string{"random": "{random: 1}", "bound": "{bound: love}", "most": "{most: votes}"}

func (t *targetSpec) DecodeYAML(v yamlfile.Value) {
	if v.IsMap() {
		v.Decode(&t.test)
		return
	}
	if start, _, _ := strings.Cut(yamlfile.Fold(v.Text()), "_"); testsMeant[start] != "" {
		v.Errorf("%s is no word for a target; write a test, such as %s", yamlfile.Quote(v.Text()), testsMeant[start])
	}
	t.word = word(v, targetWords)
	t.bad = t.word == ""
}

func (targetSpec) JSONSchema(g *yamlfile.Generator) *yamlfile.Schema {
	return wordOr(targetWords, g.Of(testSpec{}))
}

const (
	selectedSlot   = "selected_slot"
	selectedChoice = "selected_choice"
)

// countSpec is selected_slot or a test.
type countSpec struct {
	slot bool
	test *testSpec
}

func (c *countSpec) DecodeYAML(v yamlfile.Value) {
	if v.IsMap() {
		v.Decode(&c.test)
		return
	}
	c.slot = word(v, []string{selectedSlot}) != ""
}

func (countSpec) JSONSchema(g *yamlfile.Generator) *yamlfile.Schema {
	return wordOr([]string{selectedSlot}, g.Of(testSpec{}))
}

// destinationSpec is a word or a player to land near.
type destinationSpec struct {
	word string
	near *nearSpec
}

var destinationWords = []string{string(ToRandom), string(ToPosition)}

func (d *destinationSpec) DecodeYAML(v yamlfile.Value) {
	if v.IsMap() {
		v.Decode(&d.near)
		return
	}
	d.word = word(v, destinationWords)
}

func (destinationSpec) JSONSchema(g *yamlfile.Generator) *yamlfile.Schema {
	return wordOr(destinationWords, g.Of(nearSpec{}))
}

// lifetimeSpec is a word or a length of time.
type lifetimeSpec Lifetime

var lifetimeWords = []string{"this_turn", "permanent"}

func (l *lifetimeSpec) DecodeYAML(v yamlfile.Value) {
	if folded := yamlfile.Fold(v.Text()); folded == "" || folded[0] >= 'a' {
		l.ThisTurn = word(v, lifetimeWords) == "this_turn"
		return
	}
	if v.Decode((*yamlfile.Duration)(&l.For)) && l.For == 0 {
		v.Errorf("a duration of 0 does nothing; give a length of time, or permanent")
	}
}

func (lifetimeSpec) JSONSchema(g *yamlfile.Generator) *yamlfile.Schema {
	return wordOr(lifetimeWords, g.Of(yamlfile.Duration(0)))
}

// valueSpec is read once its action is known.
type valueSpec struct{}

func (*valueSpec) DecodeYAML(yamlfile.Value) {}

func (valueSpec) JSONSchema(g *yamlfile.Generator) *yamlfile.Schema {
	return &yamlfile.Schema{AnyOf: []*yamlfile.Schema{{Type: []string{"number", "string"}}, g.Of(itemSpec{}), g.Of(text{}), g.Of(testSpec{})}}
}

// aliasSpec is a list, or a list for each camp.
type aliasSpec struct{}

func (*aliasSpec) DecodeYAML(v yamlfile.Value) {
	if v.IsMap() {
		v.Decode(new(map[string][]string))
		return
	}
	v.Decode(new([]string))
}

func (aliasSpec) JSONSchema(g *yamlfile.Generator) *yamlfile.Schema {
	return &yamlfile.Schema{AnyOf: []*yamlfile.Schema{g.Of([]string{}), g.Of(map[string][]string{})}}
}
