package practice

// test judges a condition. A count above 0 means that it holds.
type test func(*source) (count int, err error)

// conditional reads `if` or `unless`. At the end of a line it returns the command's action, and else adds a step.
func (p *parser) conditional(wanted bool) action {
	word := p.choice("entity score data block loaded items function dimension predicate biome blocks", "stopwatch slots")
	holds := p.condition(word)
	if p.More() || word == "function" {
		p.fork(func(src *source, out []source) ([]source, error) {
			count, err := holds(src)
			if count > 0 == wanted {
				out = append(out, *src)
			}
			return out, err
		})
		return nil
	}
	extra := bit(word == "blocks")
	counted, suffix := isOneOf(word, "entity data items blocks"), p.s.version.from("1.21.9", ". Count", ", count")
	return func(src *source) (int, error) {
		count, err := holds(src)
		switch {
		case err != nil:
			return 0, err
		case counted && count > 0 && wanted:
			src.answerf("Test passed%s: %d", suffix, count-extra)
			return count - extra, nil
		case counted && count > 0:
			return 0, failf("Test failed%s: %d", suffix, count-extra)
		case count > 0 != wanted:
			return 0, failure("Test failed")
		}
		src.answerf("Test passed")
		return 1, nil
	}
}

func (p *parser) condition(word string) test {
	s := p.s
	switch word {
	case "entity":
		sel := p.entities()
		return func(src *source) (int, error) { return len(sel.glance(src)), nil }
	case "score":
		return p.ifScore()
	case "data":
		return p.ifData()
	case "block":
		at, matches := p.blockPos(), p.blockTest()
		return func(src *source) (int, error) {
			pos, err := at.loaded(src)
			return bit(err == nil && matches(src.dim.At(pos))), err
		}
	case "blocks":
		return p.ifBlocks()
	case "biome":
		at, biome := p.blockPos(), p.resource("worldgen/biome", s.ids.Biomes)
		return func(src *source) (int, error) {
			pos, err := at.loaded(src)
			return bit(err == nil && src.dim.Biome(pos) == biome), err
		}
	case "loaded":
		at := p.blockPos()
		return func(src *source) (int, error) { return bit(s.ticking(src.dim, at.at(src).block().Chunk())), nil }
	case "items":
		return p.ifItems()
	case "function":
		return p.ifFunction()
	case "dimension":
		find := p.dimension()
		return func(src *source) (int, error) {
			d, err := find()
			return bit(d == src.dim), err
		}
	}
	return p.ifPredicate()
}

var comparisons = map[string]func(a, b int32) bool{
	"=":  func(a, b int32) bool { return a == b },
	"<":  func(a, b int32) bool { return a < b },
	"<=": func(a, b int32) bool { return a <= b },
	">":  func(a, b int32) bool { return a > b },
	">=": func(a, b int32) bool { return a >= b },
}

func (p *parser) scoreOf() func(*source) (score, error) {
	target, o := p.oneHolder(), p.objective()
	return func(src *source) (score, error) {
		h, err := target.one(src, o)
		return h.peek(o), err
	}
}

func (p *parser) ifScore() test {
	left := p.scoreOf()
	sign := p.choice("matches = < <= > >=", "")
	if sign == "matches" {
		p.space()
		wanted := p.readSpan(true)
		return func(src *source) (int, error) {
			a, err := left(src)
			return bit(a.Set && wanted.has(float64(a.Value))), err
		}
	}
	compare, right := comparisons[sign], p.scoreOf()
	return func(src *source) (int, error) {
		a, err := left(src)
		if err != nil {
			return 0, err
		}
		b, err := right(src)
		return bit(a.Set && b.Set && compare(a.Value, b.Value)), err
	}
}

func (p *parser) ifData() test {
	target, path := p.dataTarget(), p.path()
	return func(src *source) (int, error) {
		_, data, err := target.read(src, path)
		return path.Count(data), err
	}
}

// ifFunction holds if the function returns anything but 0. One that is missing, or a macro, ends the command.
func (p *parser) ifFunction() test {
	s, name := p.s, p.functionName()
	return func(src *source) (int, error) {
		functions, err := s.functions(name)
		if err != nil {
			return 0, err
		}
		for _, fn := range functions {
			lines, err := s.instantiate(fn, nil)
			if err != nil {
				return 0, err
			}
			if f := s.run(lines, src); f.returned {
				return bit(f.value != 0), nil
			}
		}
		return 0, nil
	}
}
