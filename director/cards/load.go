package cards

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"chessuhc/internal/files/yamlfile"
)

// File is the content of one card file.
type File struct {
	Name string // as errors should show it
	Data []byte
}

//go:embed builtin/*.yaml
var builtinFiles embed.FS

const builtinPrefix = "built-in "

// Load compiles the built-in cards, then files in order: a card whose id exists
// already changes that card. The error lists every problem, one a line, each
// with its file and line.
func Load(files []File) (*Set, error) {
	c := &compiler{set: &Set{}}
	for _, file := range slices.Concat(builtin(), files) {
		c.read(file)
	}
	c.compile()
	if err := c.reader.Err(); err != nil {
		return nil, err
	}
	c.checkUse()
	summariser{set: c.set}.summarise()
	return c.set, nil
}

// Builtin returns the cards that ship with the game.
func Builtin() *Set { return builtinSet() }

var builtinSet = sync.OnceValue(func() *Set {
	set, err := Load(nil)
	if err != nil {
		panic(err)
	}
	return set
})

func builtin() []File {
	var files []File
	for _, name := range []string{"game.yaml", "pieces.yaml", "players.yaml", "game_master.yaml"} {
		data, err := builtinFiles.ReadFile("builtin/" + name)
		if err != nil {
			panic(err)
		}
		files = append(files, File{Name: builtinPrefix + name, Data: data})
	}
	return files
}

func isBuiltin(v yamlfile.Value) bool { return strings.HasPrefix(v.File(), builtinPrefix) }

// compiler gathers the entries of all the files, then turns them into a Set.
// It goes on after a problem, so what it builds means nothing unless there is none.
type compiler struct {
	reader yamlfile.Reader
	set    *Set

	nations, keywords, definitions, templates section
	units, orders, countermeasures, games     section
	deck                                      yamlfile.Value

	unitNames  map[string]string // unit ids by folded id and name
	mentions   []mention         // of keywords
	counters   []mention
	promotions []yamlfile.Value // the roles that promote names
}

func (c *compiler) read(file File) {
	var spec fileSpec
	c.reader.Parse(file.Name, file.Data).Decode(&spec)
	if spec.Kredits != nil {
		c.set.Kredits = *spec.Kredits
	}
	gather(&c.nations, spec.Nations)
	gather(&c.keywords, spec.Keywords)
	gather(&c.definitions, spec.Definitions)
	gather(&c.templates, spec.Templates)
	gather(&c.units, spec.Units)
	gather(&c.orders, spec.Orders)
	gather(&c.countermeasures, spec.Countermeasures)
	gather(&c.games, spec.GameCards)
	if honour := spec.Honour.words(nil, maxText); honour != nil {
		c.set.Honour = honour
	}
	if !spec.Deck.IsEmpty() {
		c.deck = c.deck.Merge(spec.Deck.Value)
	}
}

func (c *compiler) compile() {
	if c.tooLarge() {
		return
	}
	c.compileNations()
	c.compileKeywords()
	c.checkTemplates()
	c.nameUnits()
	for _, id := range c.orders.ids {
		c.set.Orders = append(c.set.Orders, c.order(id))
	}
	for _, id := range c.countermeasures.ids {
		c.set.Countermeasures = append(c.set.Countermeasures, c.countermeasure(id))
	}
	for _, id := range c.games.ids {
		c.set.GameCards = append(c.set.GameCards, c.gameCard(id))
	}
	c.compileUnits()
	c.nameOptions()
	c.checkKeywords()
	c.checkCounters()
	c.compileDeck()
}

func (c *compiler) compileNations() {
	for _, id := range c.nations.ids {
		var spec nationSpec
		c.nations.byID[id].Decode(&spec)
		if id == "draw" {
			spec.At.Key("id").Errorf(`"draw" is the result of a game that nobody wins; choose another id`)
		}
		if spec.KnowsAllies && spec.WinsAlone {
			spec.At.Key("knows_allies").Errorf("a camp that wins alone has no allies to know; remove one of the two")
		}
		c.set.Nations = append(c.set.Nations, &Nation{
			ID: id, Name: spec.Name.name(id, nil), KnowsAllies: spec.KnowsAllies, WinsAlone: spec.WinsAlone,
		})
	}
}
