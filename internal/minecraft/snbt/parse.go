// Package snbt reads the NBT text that `data get` prints, and quotes strings
// for commands. It takes what any supported version prints, and refuses a
// reply that the server folded or that another client garbled.
package snbt

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Value is a number, a string, a list or a compound. Asking it for what it is
// not gives a zero value, so that optional fields need no checks.
type Value struct {
	Number float64
	Text   string
	Items  []Value // a list's or array's elements, or a compound's values
	Keys   []string
}

// Field returns a compound's value for key.
func (v Value) Field(key string) (Value, bool) {
	for i, k := range v.Keys {
		if k == key {
			return v.Items[i], true
		}
	}
	return Value{}, false
}

// Get is Field with a zero Value for a missing key.
func (v Value) Get(key string) Value {
	field, _ := v.Field(key)
	return field
}

// Int returns the number at key.
func (v Value) Int(key string) int { return int(v.Get(key).Number) }

// The server itself folds anything deeper.
const maxDepth = 64

// Parse reads one value, which must be the whole of text.
func Parse(text string) (Value, error) {
	p := parser{rest: text}
	v, err := p.value(0)
	if err == nil && strings.TrimSpace(p.rest) != "" {
		err = errors.New("text after the value")
	}
	if err != nil {
		return Value{}, fmt.Errorf("NBT text at byte %d: %w", len(text)-len(p.rest), err)
	}
	return v, nil
}

type parser struct {
	rest string
	// The open sequences' contents so far. A poll has hundreds, and each is then allocated once, at its size.
	items []Value
	keys  []string
}

// take skips spaces, then consumes prefix if it is next.
func (p *parser) take(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(strings.TrimLeft(p.rest, " "), prefix)
	return found
}

func (p *parser) value(depth int) (Value, error) {
	switch {
	case depth > maxDepth:
		return Value{}, errors.New("nested too deep")
	case p.take("{"):
		return p.sequence("}", depth)
	case p.take("["):
		_ = p.take("I;") || p.take("L;") || p.take("B;")
		return p.sequence("]", depth)
	case p.take("<...>"):
		return Value{}, errors.New("the server folded a long list")
	case p.quoteNext():
		s, err := p.quoted()
		return Value{Text: s}, err
	}
	word := p.word()
	n, err := strconv.ParseFloat(strings.TrimRight(word, "bBsLfd"), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return Value{}, fmt.Errorf("%q is not a value", word)
	}
	return Value{Number: n}, nil
}

func (p *parser) sequence(end string, depth int) (Value, error) {
	firstItem, firstKey := len(p.items), len(p.keys)
	for !p.take(end) {
		if len(p.items) > firstItem && !p.take(",") {
			return Value{}, fmt.Errorf("expected ',' or '%s'", end)
		}
		if end == "}" {
			key, err := p.key()
			if err != nil {
				return Value{}, err
			}
			p.keys = append(p.keys, key)
		}
		item, err := p.value(depth + 1)
		if err != nil {
			return Value{}, err
		}
		p.items = append(p.items, item)
	}
	v := Value{Items: slices.Clone(p.items[firstItem:]), Keys: slices.Clone(p.keys[firstKey:])}
	p.items, p.keys = p.items[:firstItem], p.keys[:firstKey]
	return v, nil
}

func (p *parser) key() (key string, err error) {
	if p.quoteNext() {
		key, err = p.quoted()
	} else if key = p.word(); key == "" {
		err = errors.New("expected a key")
	}
	if err == nil && !p.take(":") {
		err = errors.New("expected ':'")
	}
	return key, err
}

func (p *parser) word() string {
	end := strings.IndexFunc(p.rest, func(r rune) bool {
		return (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && !strings.ContainsRune("._+-", r)
	})
	if end < 0 {
		end = len(p.rest)
	}
	word := p.rest[:end]
	p.rest = p.rest[end:]
	return word
}

func (p *parser) quoteNext() bool {
	p.take("")
	return p.rest != "" && (p.rest[0] == '"' || p.rest[0] == '\'')
}

func (p *parser) quoted() (string, error) {
	quote := p.rest[0]
	p.rest = p.rest[1:]
	var s strings.Builder
	for p.rest != "" {
		switch c := p.rest[0]; c {
		case quote:
			p.rest = p.rest[1:]
			return s.String(), nil
		case '\\':
			// Go's escapes cover those that the server prints.
			r, _, tail, err := strconv.UnquoteChar(p.rest, quote)
			if err != nil {
				return "", errors.New("unknown escape")
			}
			s.WriteRune(r)
			p.rest = tail
		default:
			s.WriteByte(c)
			p.rest = p.rest[1:]
		}
	}
	return "", errors.New("string never ends")
}
