package practice

import (
	"math"
	"unicode/utf16"

	"chessuhc/internal/sim/practice/nbt"
)

const errUnchanged = failure("Nothing changed. The specified properties already have these values")

func (p *parser) path() *nbt.Path {
	p.space()
	return p.s.version.nbt.ReadPath(&p.Reader)
}

func (p *parser) optionalPath() *nbt.Path {
	if p.More() {
		return p.path()
	}
	return nil
}

func (p *parser) compound() nbt.Compound {
	p.space()
	return p.s.version.nbt.ReadCompound(&p.Reader)
}

func (p *parser) data() action {
	verb, target := p.choice("get merge modify remove", ""), p.dataTarget()
	switch verb {
	case "get":
		return p.getData(target)
	case "merge":
		extra := p.compound()
		return target.edit(nil, func(_ *source, data nbt.Compound) (int, error) { return bit(data.Merge(extra)), nil })
	case "remove":
		path := p.path()
		return target.edit(path, func(_ *source, data nbt.Compound) (int, error) { return path.Remove(data), nil })
	}
	return p.modifyData(target)
}

func (p *parser) getData(target dataTarget) action {
	path := p.optionalPath()
	scaled, scale := p.More(), p.scale()
	return func(src *source) (int, error) {
		from, value, err := target.one(src, path)
		if err != nil {
			return 0, err
		}
		n, numeric := nbt.Number(value)
		result := toInt(math.Floor(n * scale))
		switch {
		case scaled && !numeric:
			return 0, failf("Can't get %s; only numeric tags are allowed", path)
		case !src.heard():
		case scaled:
			words := from.words()
			src.answerf("%s "+words.place+" after scale factor of %.2f is %d", path, words.name, scale, result)
		default:
			words := from.words()
			src.answerf(words.contents+": %s", words.name, src.server.printed(value))
		}
		switch value := value.(type) {
		case nbt.String:
			return len(utf16.Encode([]rune(string(value)))), nil
		case *nbt.List:
			return len(value.Items), nil
		case nbt.Compound:
			if path == nil {
				return 1, nil
			}
			return len(value), nil
		}
		return result, nil
	}
}

// edit makes an action of a change to the target's data. The change counts the tags that it altered.
func (t dataTarget) edit(path *nbt.Path, change func(*source, nbt.Compound) (int, error)) action {
	return func(src *source) (int, error) {
		into, data, err := t.read(src, path)
		if err != nil {
			return 0, err
		}
		changed, err := change(src, data)
		if err == nil && changed == 0 {
			err = errUnchanged
		}
		if err == nil {
			err = into.write(data)
		}
		if err == nil && src.heard() {
			words := into.words()
			src.announcef("Modified "+words.modified, words.name)
		}
		return changed, err
	}
}

func (p *parser) modifyData(target dataTarget) action {
	path, verb, index := p.path(), p.choice("set append prepend insert merge", ""), 0
	switch verb {
	case "append":
		index = -1
	case "insert":
		index = p.integer(minInt, maxInt)
	}
	find := p.dataValues()
	return target.edit(path, func(src *source, data nbt.Compound) (int, error) {
		values, err := find(src)
		switch {
		case err != nil:
			return 0, err
		case verb == "set":
			return path.Set(data, values[len(values)-1])
		case verb == "merge":
			return path.Merge(data, values)
		}
		return path.Insert(data, index, values)
	})
}

func (p *parser) dataValues() func(*source) ([]nbt.Tag, error) {
	how := p.choice("value from string", "compute")
	if how == "value" {
		p.space()
		values := []nbt.Tag{p.s.version.nbt.Read(&p.Reader)}
		return func(*source) ([]nbt.Tag, error) { return values, nil }
	}
	from, path := p.dataTarget(), p.optionalPath()
	find := func(src *source) ([]nbt.Tag, error) {
		_, data, err := from.read(src, path)
		if err != nil || path == nil {
			return []nbt.Tag{data}, err
		}
		return path.Get(data)
	}
	if how == "string" {
		return p.substrings(find)
	}
	return find
}

func (p *parser) substrings(find func(*source) ([]nbt.Tag, error)) func(*source) ([]nbt.Tag, error) {
	var bounds []int
	for len(bounds) < 2 && p.More() {
		bounds = append(bounds, p.integer(minInt, maxInt))
	}
	return func(src *source) ([]nbt.Tag, error) {
		values, err := find(src)
		if err != nil {
			return nil, err
		}
		for i, value := range values {
			text := src.server.version.nbt.Compact(value)
			if s, ok := value.(nbt.String); ok {
				text = string(s)
			} else if _, ok := nbt.Number(value); !ok {
				return nil, failf("Expected value, got: %s", text)
			}
			units := utf16.Encode([]rune(text))
			cut := [2]int{0, len(units)}
			for j, bound := range bounds {
				cut[j] = bound + len(units)*bit(bound < 0)
			}
			if cut[0] < 0 || cut[0] > cut[1] || cut[1] > len(units) {
				return nil, failf("Invalid substring indices: %d to %d", cut[0], cut[1])
			}
			values[i] = nbt.String(utf16.Decode(units[cut[0]:cut[1]]))
		}
		return values, nil
	}
}
