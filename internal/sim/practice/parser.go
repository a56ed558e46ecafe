package practice

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"chessuhc/internal/sim/practice/catalog"
	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
)

// parser turns one line into a command. Each method that reads an argument
// first takes the space before it; those named read... do not.
type parser struct {
	syntax.Reader
	s     *Server
	level int
	cmd   *command
	last  int // where the latest word began
}

type parseKey struct {
	line  string
	level int
}

// A poll makes a few macro lines for each player, again and again; the rest are seldom seen twice.
const (
	maxParsed = 1 << 14
	maxKept   = 1024 // bytes; a longer line is parsed each time
)

// compile parses a line at a permission level. Its error is a *syntax.Error.
func (s *Server) compile(line string, level int) (cmd *command, err error) {
	key := parseKey{line, level}
	if cmd = s.parsed[key]; cmd != nil {
		return cmd, nil
	}
	defer syntax.Catch(&err)
	p := &parser{Reader: syntax.Reader{Text: line}, s: s, level: level, cmd: &command{}}
	if p.readCommand(); p.More() {
		p.space()
		p.Failf("Incorrect argument for command")
	}
	if len(s.parsed) >= maxParsed {
		clear(s.parsed)
	}
	if len(line) <= maxKept {
		s.parsed[key] = p.cmd
	}
	return p.cmd, nil
}

func (p *parser) readCommand() {
	p.last = p.Pos
	name := p.Token()
	if p.s.options.Paper {
		name = strings.TrimPrefix(name, "minecraft:")
	}
	v, modelled := verbs[name]
	if (name == "dialog" || name == "version") && !p.s.version.since("1.21.6") {
		modelled = false
	}
	if p.s.options.Folia && isOneOf(name, foliaLacks) {
		name, modelled = "", false
	}
	if modelled && p.level >= v.level {
		if run := v.parse(p); run != nil {
			p.cmd.action = run
		}
		return
	}
	for _, names := range otherVerbs[:min(max(p.level, 0), 4)+1] {
		if isOneOf(name, names) {
			p.unmodelled("the command " + name)
		}
	}
	if p.last > 0 {
		p.FailAtf(p.last, "Incorrect argument for command")
	}
	p.incomplete(0)
}

func isOneOf(word, words string) bool {
	for each := range strings.FieldsSeq(words) {
		if each == word {
			return true
		}
	}
	return false
}

func (p *parser) incomplete(at int) {
	p.FailAtf(at, "Unknown or incomplete command%s below for error", p.s.version.from("1.21.9", ". See", ", see"))
}

// unmodelled stops the parse at something that a real server would accept.
func (p *parser) unmodelled(what string) { p.FailAtf(p.last, "%v", p.s.notModelled(what)) }

// space takes the one space before an argument.
func (p *parser) space() {
	switch {
	case !p.More():
		p.incomplete(p.Pos)
	case p.Peek() != ' ':
		p.Failf("Expected whitespace to end one argument, but found trailing data")
	case p.Pos+1 == len(p.Text):
		p.Failf("Incorrect argument for command")
	}
	p.Pos++
	p.last = p.Pos
}

// choice reads one of the modelled words. The others are words that only a real server knows what to do with.
func (p *parser) choice(modelled, others string) string {
	p.space()
	word := p.Token()
	if isOneOf(word, others) {
		p.unmodelled("'" + p.Text[:p.Pos] + "'")
	}
	if !isOneOf(word, modelled) {
		p.FailAtf(p.last, "Incorrect argument for command")
	}
	return word
}

// optional takes word if it is the next argument.
func (p *parser) optional(word string) bool {
	rest, ok := strings.CutPrefix(p.Text[p.Pos:], " "+word)
	if ok = ok && (rest == "" || rest[0] == ' '); ok {
		p.Pos += 1 + len(word)
	}
	return ok
}

// end refuses further arguments, which a real server may accept.
func (p *parser) end() {
	if p.More() {
		p.space()
		p.unmodelled("what follows '" + p.Text[:p.Pos-1] + "'")
	}
}

func (p *parser) word() string {
	p.space()
	return p.Bare()
}

func (p *parser) id() string {
	p.space()
	return p.ID()
}

func (p *parser) boolean() bool {
	word := p.word()
	if word != "true" && word != "false" {
		p.FailAtf(p.last, "Invalid boolean%s expected 'true' or 'false' but found '%s'", p.pause(), word)
	}
	return word == "true"
}

// pause is the comma that became a colon in many messages.
func (p *parser) pause() string { return p.s.version.from("1.21.9", ":", ",") }

const (
	minInt = math.MinInt32
	maxInt = math.MaxInt32
)

func (p *parser) integer(low, high int) int {
	p.space()
	n := p.Int()
	if n < low {
		p.FailAtf(p.last, "Integer must not be less than %d%s found %d", low, p.pause(), n)
	}
	if n > high {
		p.FailAtf(p.last, "Integer must not be more than %d%s found %d", high, p.pause(), n)
	}
	return n
}

func (p *parser) number() float64 {
	p.space()
	return p.Float()
}

// between reads a number that has bounds.
func (p *parser) between(low, high float64) float64 {
	n := p.number()
	if n < low {
		p.FailAtf(p.last, "Float must not be less than %.1f%s found %s", low, p.pause(), nbt.JavaFloat(n, 32))
	}
	if n > high {
		p.FailAtf(p.last, "Float must not be more than %.1f%s found %s", high, p.pause(), nbt.JavaFloat(n, 32))
	}
	return n
}

// scale reads the optional factor that ends a query.
func (p *parser) scale() float64 {
	if p.More() {
		return p.number()
	}
	return 1
}

// duration reads a time such as 100, 5s or 1d, in ticks.
func (p *parser) duration() int {
	amount := p.number()
	unit, known := map[string]float64{"": 1, "t": 1, "s": 20, "d": 24000}[p.Bare()]
	if !known {
		p.Failf("Invalid unit")
	}
	if amount < 0 {
		p.Failf("The tick count must not be less than 0%s found %.0f", p.pause(), amount*unit)
	}
	return int(math.Round(amount * unit))
}

// resource reads the id of something in a registry.
func (p *parser) resource(registry string, known catalog.Set) string {
	id := p.id()
	if !known[id] {
		p.Failf("Can't find element '%s' of type 'minecraft:%s'", id, registry)
	}
	return id
}

// span is a range such as 1..5, both ends included.
type span struct{ low, high float64 }

var anything = span{math.Inf(-1), math.Inf(1)}

func (r span) has(v float64) bool { return v >= r.low && v <= r.high }

func (p *parser) readSpan(whole bool) span {
	start := p.Pos
	text := p.While(func(c byte) bool { return syntax.IsDigit(c) || c == '-' || c == '.' })
	low, high, open := strings.Cut(text, "..")
	if !open {
		high = low
	}
	if low == "" && high == "" {
		p.FailAtf(start, "Expected value or range of values")
	}
	bound := func(text string, preset float64) float64 {
		if text == "" {
			return preset
		}
		v, err := strconv.ParseFloat(text, 64)
		if err != nil || whole && (strings.Contains(text, ".") || v < minInt || v > maxInt) {
			p.FailAtf(start, "Invalid %s '%s'", []string{"double", "integer"}[bit(whole)], text)
		}
		return v
	}
	r := span{bound(low, anything.low), bound(high, anything.high)}
	if r.low > r.high {
		p.FailAtf(start, "Min cannot be bigger than max")
	}
	return r
}

func (p *parser) readMode() gameMode {
	start := p.Pos
	name := p.Bare()
	mode := slices.Index(modeNames, name)
	if mode < 0 {
		p.FailAtf(start, "Unknown game mode: %s", name)
	}
	return gameMode(mode)
}

// toInt narrows a number as Java does: towards zero, and no further than 32 bits go.
func toInt(f float64) int { return int(max(minInt, min(maxInt, f))) }
