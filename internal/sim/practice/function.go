package practice

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
)

const maxLineLength = 2_000_000

// function is a parsed .mcfunction file.
type function struct {
	id        string
	lines     []*command // nil where a macro line stands
	macros    []macroLine
	variables []string
	instances map[string][]*command // the lines that earlier arguments gave
	recent    []string              // the arguments whose lines the game would still have, newest last
}

// macroLine is text, a variable, text, and so on, ending with text.
type macroLine struct {
	index     int
	text      []string
	variables []int
}

func (fn *function) macro() bool { return len(fn.macros) > 0 }

func (s *Server) parseFunction(id, body string) (*function, error) {
	fn := &function{id: id, instances: map[string][]*command{}}
	lines := strings.Split(body, "\n")
	for i := 0; i < len(lines); i++ {
		number, line := i+1, strings.TrimSpace(lines[i])
		for strings.HasSuffix(line, `\`) {
			if i++; i == len(lines) {
				return nil, errors.New("line continuation at end of file")
			}
			line = line[:len(line)-1] + strings.TrimSpace(lines[i])
		}
		var cmd *command
		var err error
		switch {
		case line == "" || line[0] == '#':
			continue
		case line[0] == '$':
			err = fn.addMacro(line[1:])
		default:
			cmd, err = s.compile(line, s.settings.functionLevel)
		}
		if err != nil {
			return nil, fmt.Errorf("whilst parsing command on line %d: %w", number, err)
		}
		fn.lines = append(fn.lines, cmd)
	}
	return fn, nil
}

func (fn *function) addMacro(line string) error {
	m := macroLine{index: len(fn.lines)}
	for {
		before, after, found := strings.Cut(line, "$(")
		if m.text = append(m.text, before); !found {
			break
		}
		name, rest, closed := strings.Cut(after, ")")
		if r := (syntax.Reader{Text: name}); !closed || r.Bare() != name || strings.ContainsAny(name, "+-.") {
			return fmt.Errorf("invalid macro variable name '%s'", name)
		}
		if !slices.Contains(fn.variables, name) {
			fn.variables = append(fn.variables, name)
		}
		m.variables, line = append(m.variables, slices.Index(fn.variables, name)), rest
	}
	if len(m.variables) == 0 {
		return errors.New("no variables in macro")
	}
	fn.macros = append(fn.macros, m)
	return nil
}

const (
	maxInstances  = 1024
	gameInstances = 8
)

// remembers notes a call, and reports whether the game would have its lines at hand.
func (fn *function) remembers(arguments string) bool {
	i := slices.Index(fn.recent, arguments)
	if i >= 0 || len(fn.recent) == gameInstances {
		fn.recent = slices.Delete(fn.recent, max(i, 0), max(i, 0)+1)
	}
	fn.recent = append(fn.recent, arguments)
	return i >= 0
}

// instantiate fills in a function's macro lines. If one does not parse, no line of the function runs.
func (s *Server) instantiate(fn *function, arguments nbt.Compound) ([]*command, error) {
	if !fn.macro() {
		return fn.lines, nil
	}
	if arguments == nil {
		return nil, failf("Missing arguments to function %s", fn.id)
	}
	values := make([]string, 0, 16)
	for _, name := range fn.variables {
		if arguments[name] == nil {
			return nil, failf("Missing argument %s to function %s", name, fn.id)
		}
		values = append(values, s.version.nbt.Macro(arguments[name]))
	}
	key := strings.Join(values, "\x00")
	if !fn.remembers(key) {
		s.stats.MacroLines += len(fn.macros)
	}
	if lines := fn.instances[key]; lines != nil {
		return lines, nil
	}
	lines := slices.Clone(fn.lines)
	for _, m := range fn.macros {
		line := m.render(values)
		if len(line) > maxLineLength {
			s.quota = -1
			return nil, failure("An unexpected error occurred trying to execute that command")
		}
		s.records.command(line)
		var err error
		lines[m.index], err = s.compile(line, s.settings.functionLevel)
		if s.keep(s.export.add(line, err == nil)); err != nil {
			fn.recent = fn.recent[:len(fn.recent)-1]
			note(&s.records.rejected, fmt.Sprintf("%s: %v", line, err))
			return nil, failf("While instantiating macro %s: Command '%s' caused error: %v", fn.id, line, err)
		}
	}
	if len(fn.instances) >= maxInstances {
		clear(fn.instances)
	}
	if len(key) <= maxKept {
		fn.instances[key] = lines
	}
	return lines, nil
}

func (m macroLine) render(values []string) string {
	var line strings.Builder
	for i, variable := range m.variables {
		line.WriteString(m.text[i])
		line.WriteString(values[variable])
	}
	line.WriteString(m.text[len(m.variables)])
	return line.String()
}

// call is the `function` command.
type call struct {
	name      string // an id, or a #tag
	arguments func(*source) (nbt.Compound, error)
}

func (p *parser) functionName() string {
	p.space()
	if p.Accept('#') {
		return "#" + p.ID()
	}
	return p.ID()
}

func (p *parser) function() action {
	c := &call{name: p.functionName(), arguments: func(*source) (nbt.Compound, error) { return nil, nil }}
	p.cmd.call = c
	switch {
	case p.optional("with"):
		c.arguments = p.argumentsFrom()
	case p.More():
		arguments := p.compound()
		c.arguments = func(*source) (nbt.Compound, error) { return arguments, nil }
	}
	return nil
}

func (p *parser) argumentsFrom() func(*source) (nbt.Compound, error) {
	from, path := p.dataTarget(), p.optionalPath()
	return func(src *source) (nbt.Compound, error) {
		_, value, err := from.one(src, path)
		arguments, ok := value.(nbt.Compound)
		if err == nil && !ok {
			err = failf("Invalid argument type: %s, expected Compound", src.server.version.nbt.Compact(value))
		}
		return arguments, err
	}
}

func (s *Server) functions(name string) ([]*function, error) {
	if found := s.packs.functions[name]; len(found) > 0 {
		return found, nil
	}
	if name[0] == '#' {
		return nil, failf("Can't find any functions for name %s", name[1:])
	}
	return nil, failf("Unknown function %s", name)
}

// invocation is a function that is ready to run for one source.
type invocation struct {
	src   *source
	id    string
	lines []*command
}

// callAll reads the arguments for every source before any function runs, as the game does.
func (s *Server) callAll(c *call, sources []source, forked, returning bool) (last outcome) {
	var room [2]invocation
	ready := room[:0]
	for i := range sources {
		var err error
		if ready, err = s.prepare(c, &sources[i], ready); err != nil {
			s.fail(&sources[i], err, forked)
		}
	}
	var sum int
	for i, inv := range ready {
		if i > 0 && ready[i-1].src != inv.src {
			sum = 0
		}
		// A function that does not return has no result, and nothing is stored.
		if f := s.run(inv.lines, inv.src); f.returned {
			if inv.src.heard() {
				inv.src.announcef("Function %s returned %d", inv.id, f.value)
			}
			sum += f.value
			last = outcome{f.success, sum}
			if inv.src.finish(last); returning {
				break
			}
		}
	}
	return last
}

func (s *Server) prepare(c *call, src *source, ready []invocation) ([]invocation, error) {
	functions, err := s.functions(c.name)
	if err != nil {
		return ready, err
	}
	arguments, err := c.arguments(src)
	if err != nil {
		return ready, err
	}
	if src.heard() {
		ids := listed(functions, func(fn *function) phrase { return literal(fn.id) })
		src.announcef("Running function"+strings.Repeat("s", bit(len(functions) > 1))+" %s", ids)
	}
	for _, fn := range functions {
		lines, err := s.instantiate(fn, arguments)
		if err != nil {
			return ready, failf("Failed to instantiate function %s: %v", fn.id, err)
		}
		ready = append(ready, invocation{src, fn.id, lines})
	}
	return ready, nil
}

func (p *parser) returns() action {
	switch {
	case p.optional("run"):
		p.cmd.steps = append(p.cmd.steps, step{returns: true})
		p.space()
		p.readCommand()
	case p.optional("fail"):
		p.cmd.returns = &outcome{}
	default:
		p.cmd.returns = &outcome{true, p.integer(minInt, maxInt)}
	}
	return nil
}
