package cards

import "chessuhc/internal/files/yamlfile"

// The structs of this file and the next are the card format: the decoder, the
// JSON Schema and the manual's reference all follow their tags.

type fileSpec struct {
	Kredits         *int                    `yaml:"kredits" min:"0" max:"1000" doc:"The Kredits that each player has at the start of each episode. Default 3."`
	Nations         []entry[nationSpec]     `yaml:"nations" doc:"The camps."`
	Keywords        []entry[keywordSpec]    `yaml:"keywords" doc:"The keywords that their bearer is told of. Any other is a mark that nobody sees."`
	Definitions     []entry[definitionSpec] `yaml:"unit_definitions" doc:"Hearts and kits, for unit cards to name."`
	Templates       []entry[templateSpec]   `yaml:"card_templates" doc:"Keys that several cards share."`
	Units           []entry[unitSpec]       `yaml:"unit_cards" doc:"The roles."`
	Orders          []entry[orderSpec]      `yaml:"order_cards" doc:"The powers that a player uses."`
	Countermeasures []entry[counterSpec]    `yaml:"countermeasure_cards" doc:"The powers that fire by themselves."`
	GameCards       []entry[gameSpec]       `yaml:"game_cards" doc:"The rules that belong to the whole game, and have no holder."`
	Honour          text                    `yaml:"rule_of_honour" doc:"What players are told that they may say, in place of the rule of Chess UHC."`
	Deck            entry[deckSpec]         `yaml:"deck_rules" doc:"What makes a good composition."`
}

// entry is a T left as written, since later files may still change it.
type entry[T any] struct{ yamlfile.Value }

func (e *entry[T]) DecodeYAML(v yamlfile.Value) { e.Value = v }

func (entry[T]) JSONSchema(g *yamlfile.Generator) *yamlfile.Schema { return g.Of(*new(T)) }

type nationSpec struct {
	At          yamlfile.Value `yaml:",here"`
	ID          string         `yaml:"id" required:"true" doc:"Its id."`
	Name        text           `yaml:"name" doc:"Its name. Default: the id."`
	KnowsAllies bool           `yaml:"knows_allies" doc:"Its members see their teammates and their roles."`
	WinsAlone   bool           `yaml:"wins_alone" doc:"Each member is a camp of one."`
}

type keywordSpec struct {
	ID   string `yaml:"id" required:"true" doc:"The keyword."`
	Name text   `yaml:"name" doc:"What the role card shows while the player bears it. Default: the id."`
}

type definitionSpec struct {
	At     yamlfile.Value `yaml:",here"`
	ID     string         `yaml:"id" required:"true" doc:"Its id."`
	Hearts *int           `yaml:"hearts" min:"1" max:"100" doc:"Maximum health, in hearts. Default 10."`
	Kit    []itemSpec     `yaml:"kit" doc:"The items handed out at the deal. Default: the config's kit."`
}

type itemSpec struct {
	At           yamlfile.Value `yaml:",here"`
	Item         string         `yaml:"item" required:"true" short:"true" doc:"A Minecraft item id, such as golden_apple."`
	Count        *int           `yaml:"count" min:"1" max:"2304" doc:"How many. Default 1."`
	Enchantments map[string]int `yaml:"enchantments" min:"1" max:"255" doc:"Levels by enchantment id."`
}

type cardSpec struct {
	At           yamlfile.Value    `yaml:",here"`
	ID           string            `yaml:"id" required:"true" doc:"Its id. An id that exists already changes that card."`
	Template     string            `yaml:"template" doc:"The template whose keys it starts from."`
	Type         string            `yaml:"type" enum:"unit,order,countermeasure" doc:"Optional; it must match the card's section."`
	Name         text              `yaml:"name" doc:"Its name. Default: the id."`
	Description  text              `yaml:"description" doc:"What the role card says. It may quote values. Default: a summary of the effects."`
	Values       map[string]string `yaml:"values" doc:"Numbers and lengths of time, for use as $name anywhere in the card."`
	Cost         *int              `yaml:"cost" min:"0" max:"1000" doc:"Of a unit, its weight when camps are balanced (default 3). Of a power, the Kredits it takes (default 0)."`
	Nation       string            `yaml:"nation" doc:"Of a unit, the camp that it is dealt to. Of a power, the camp whose units may hold it (default any)."`
	ExileNations []string          `yaml:"exile_nations" doc:"Other camps that may field it."`
	Rarity       *int              `yaml:"rarity" min:"1" max:"4" doc:"Of a unit, how many copies are advised: see deck_rules. Default 4. It has no effect on a power."`
}

type unitSpec struct {
	cardSpec        `yaml:",inline"`
	Symbol          string        `yaml:"symbol" doc:"One character that stands for it on a map. Default: the first of its name."`
	Aliases         aliasSpec     `yaml:"aliases" doc:"Other ids: a list, or a list for each camp."`
	Definition      string        `yaml:"unit_definition_id" doc:"Its entry of unit_definitions. Default standard."`
	DeployTo        []string      `yaml:"deploy_to" enum:"frontline,support,hq" doc:"Where it may land. Default anywhere."`
	Inheritable     *bool         `yaml:"inheritable" doc:"Whether promote can give this role. Default true."`
	Orders          []string      `yaml:"orders" doc:"The order cards that it holds."`
	Countermeasures []string      `yaml:"countermeasures" doc:"The countermeasure cards that it holds."`
	Abilities       []abilitySpec `yaml:"card_effects" doc:"What it does without being asked."`
}

// powerSpec is what orders and countermeasures have in common.
type powerSpec struct {
	Cooldown yamlfile.Duration `yaml:"cooldown" doc:"How long its holder must wait between two uses."`
	Chance   yamlfile.Percent  `yaml:"chance" min:"1" max:"100" doc:"The percentage of tries that work. An order is spent by a try that does not; a countermeasure is not."`
	Hidden   bool              `yaml:"hidden" doc:"It is kept off the role card, and its holder is never told of it."`
}

type orderSpec struct {
	cardSpec  `yaml:",inline"`
	powerSpec `yaml:",inline"`
	Aliases   []string      `yaml:"aliases" doc:"Other ids, each with its own trigger."`
	Uses      *usesSpec     `yaml:"uses" doc:"How often it can be used. Left out or empty, there is no limit."`
	Confirm   *bool         `yaml:"confirm" doc:"Whether the power item asks for a second click. Default: yes if it asks no question and does its user lasting harm or has uses per game."`
	When      []testSpec    `yaml:"when" doc:"Tests of its holder. If one fails, the order is refused at no cost."`
	Params    []paramSpec   `yaml:"params" doc:"What the player is asked, in turn."`
	Effects   []effectSpec  `yaml:"order_effects" doc:"What using it does."`
	Abilities []abilitySpec `yaml:"card_effects" doc:"What it does while it is held."`
}

type counterSpec struct {
	cardSpec  `yaml:",inline"`
	powerSpec `yaml:",inline"`
	Uses      *usesSpec        `yaml:"uses" doc:"How often it can fire. Left out or empty, there is no limit."`
	When      []testSpec       `yaml:"when" doc:"Tests that must all hold for it to fire."`
	Triggers  []triggerSpec    `yaml:"trigger_conditions" doc:"The events that fire it; any one is enough."`
	Params    []yamlfile.Value `yaml:"params" doc:"Must be empty: only an order can ask."`
	Timing    string           `yaml:"timing" enum:"before_combat,after_combat" doc:"The timing of all its triggers."`
	Effects   []effectSpec     `yaml:"counter_effects" doc:"What it does."`
}

type gameSpec struct {
	At              yamlfile.Value    `yaml:",here"`
	ID              string            `yaml:"id" required:"true" doc:"Its id. An id that exists already changes that card."`
	Name            text              `yaml:"name" doc:"Its name. Default: the id."`
	Description     text              `yaml:"description" doc:"What everyone is told at the deal and in the help. Default: a summary of the effects."`
	Values          map[string]string `yaml:"values" doc:"Numbers and lengths of time, for use as $name anywhere in the card."`
	Hidden          bool              `yaml:"hidden" doc:"Players are not told of it."`
	Orders          []string          `yaml:"orders" doc:"The order cards that every role holds."`
	Countermeasures []string          `yaml:"countermeasures" doc:"The countermeasure cards that every role holds."`
	Abilities       []abilitySpec     `yaml:"card_effects" doc:"What it does. A deploy effect runs at the deal."`
}

// templateSpec holds the keys of any kind of card.
type templateSpec struct{}

func (templateSpec) JSONSchema(g *yamlfile.Generator) *yamlfile.Schema {
	return &yamlfile.Schema{AnyOf: []*yamlfile.Schema{g.Of(unitSpec{}), g.Of(orderSpec{}), g.Of(counterSpec{})}}
}

type usesSpec struct {
	At    yamlfile.Value `yaml:",here"`
	Count *int           `yaml:"count" min:"1" max:"1000" doc:"How many times. Default 1."`
	Per   string         `yaml:"per" enum:"episode,turn,game" doc:"What the count is for; a turn is an episode. Default episode."`
}

type paramSpec struct {
	At          yamlfile.Value `yaml:",here"`
	Name        string         `yaml:"name" doc:"A label for the card's author. Default: the type."`
	Type        string         `yaml:"type" required:"true" enum:"unit_target,multi_unit_target,position,choice,slot" doc:"What is asked for. An order has at most one of each."`
	Description text           `yaml:"description" doc:"The question that the player sees."`
	Required    *bool          `yaml:"required" doc:"If false, it can be skipped, and so are the effects that need it. Default true."`
	Filter      filterWord     `yaml:"filter" doc:"The camp that a chosen player must be in."`
	roleSpec    `yaml:",inline"`
	ValidZones  []string     `yaml:"valid_zones" enum:"square,line,diagonal,board,frontline,support,hq,F" doc:"The player or square must be in one of these. F is frontline."`
	Within      float64      `yaml:"within" min:"1" max:"100000" doc:"A chosen player must be this many blocks away, at most."`
	MustBeEmpty bool         `yaml:"must_be_empty" doc:"Of a position: nobody else may stand on it."`
	MinCount    *int         `yaml:"min_count" min:"1" max:"100" doc:"Of a multi_unit_target: the fewest players. Default 1."`
	MaxCount    *int         `yaml:"max_count" min:"1" max:"100" doc:"Of a multi_unit_target: the most players. Default min_count."`
	Choices     []optionSpec `yaml:"choices" doc:"Of a choice: the answers, or the word roles."`
	Range       []int        `yaml:"range" min:"0" max:"1000" doc:"Of a slot: the lowest and the highest number."`
}

type optionSpec struct {
	At   yamlfile.Value `yaml:",here"`
	ID   string         `yaml:"id" required:"true" short:"true" doc:"Its id, for on_choice."`
	Name text           `yaml:"name" doc:"The label of its button. Default: the id."`
}

type deckSpec struct {
	At        yamlfile.Value              `yaml:",here"`
	PerSeats  int                         `yaml:"per_seats" min:"1" max:"1000" doc:"The size of game that copies is for; larger games get more."`
	Copies    map[int]int                 `yaml:"copies" min:"0" max:"1000" doc:"By rarity, the most copies of a card in a camp; 0 for any number."`
	MaxShare  yamlfile.Percent            `yaml:"max_share" min:"1" max:"100" doc:"The copies of one card stay under this share of a camp."`
	Shares    map[string]yamlfile.Percent `yaml:"shares" min:"0" max:"100" doc:"By camp, its share of the seats. The mirrored camps split the rest."`
	Mirrored  []string                    `yaml:"mirrored" doc:"The camps that get the same cards."`
	Tolerance yamlfile.Percent            `yaml:"tolerance" min:"0" max:"1000" doc:"How much heavier than a mirrored camp another camp may be, by the cost of their cards."`
	Pairs     []string                    `yaml:"pairs" doc:"The unit cards that need an ally of their kind."`
	SmallGame int                         `yaml:"small_game" min:"0" max:"1000" doc:"Below this many seats, balance comes before pairs and shares."`
	LeaveOut  []string                    `yaml:"leave_out" doc:"The unit cards that are never suggested."`
}
