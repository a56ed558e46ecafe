package cards

import (
	"regexp"
	"slices"
	"strings"

	"chessuhc/internal/files/yamlfile"
)

// values is the named numbers of one card. A nil *values has none.
type values struct {
	names  []string
	byName map[string]yamlfile.Value
	used   map[string]bool
	// keep, if set, picks the other names that a text keeps for later, and with them each $$.
	keep func(name string, at yamlfile.Value) bool
}

const placeholderPattern = `^\$[A-Za-z]\w*$`

var (
	placeholder = regexp.MustCompile(placeholderPattern)
	quotation   = regexp.MustCompile(`\$\$|\+?\$[A-Za-z]\w*`)
)

func readValues(at yamlfile.Value) *values {
	vs := &values{byName: map[string]yamlfile.Value{}, used: map[string]bool{}}
	for _, pair := range at.Pairs() {
		name := readID(pair.Key)
		if name == "" {
			continue
		}
		if _, ok := formatValue(pair.Value, "en"); !ok {
			pair.Value.Errorf("%s is neither a number nor a length of time; write it as 15, 0.5 or 20m", yamlfile.Quote(pair.Value.Text()))
		}
		vs.names, vs.byName[name] = append(vs.names, name), pair.Value
	}
	return vs
}

// formatValue writes a value for a sentence, which supplies its own percent sign.
func formatValue(v yamlfile.Value, language string) (string, bool) {
	if n, err := yamlfile.ParseNumber(strings.TrimSuffix(v.Text(), "%")); err == nil {
		return formatNumber(n, language), true
	}
	d, err := yamlfile.ParseDuration(v.Text())
	return formatTime(d, language), err == nil
}

func valueName(quoted string) string { return yamlfile.Fold(strings.TrimLeft(quoted, "+$")) }

func (vs *values) has(quoted string) bool { return vs.byName[valueName(quoted)].Exists() }

// lookUp returns the value called "$name", and reports at the place of use if there is none.
func (vs *values) lookUp(name string, at yamlfile.Value) (yamlfile.Value, bool) {
	name = valueName(name)
	v, ok := vs.byName[name]
	vs.used[name] = true
	if !ok && !at.Flooded() {
		hint := yamlfile.Hint(name, vs.names)
		if hint == "" {
			hint = `; add it under "values"`
		}
		vs.used[yamlfile.Closest(name, vs.names)] = true // one slip, one problem
		at.Errorf("this card has no value named %q%s", name, hint)
	}
	return v, ok
}

// substitute puts the values in place of each whole "$name" in card. They keep
// their own line, so a bad figure is reported where the host wrote it.
func (vs *values) substitute(card yamlfile.Value) yamlfile.Value {
	return card.Replace(func(scalar yamlfile.Value) yamlfile.Value {
		if name := scalar.Text(); placeholder.MatchString(name) && (vs.has(name) || !slices.Contains(blanks, valueName(name))) {
			if v, ok := vs.lookUp(scalar.Text(), scalar); ok {
				return v
			}
		}
		return scalar
	})
}

// fill returns a text on one line, with the values that it quotes.
func (vs *values) fill(at yamlfile.Value, language string) string {
	line := strings.Join(strings.Fields(at.Text()), " ")
	if vs == nil {
		return line
	}
	return quotation.ReplaceAllStringFunc(line, func(quoted string) string {
		if vs.keep != nil && (quoted == "$$" || !vs.has(quoted) && vs.keep(valueName(quoted), at)) {
			return quoted
		}
		if quoted == "$$" {
			return "$"
		}
		name, signed := strings.CutPrefix(quoted, "+")
		v, _ := vs.lookUp(name, at)
		figure, _ := formatValue(v, language)
		if signed && !strings.HasPrefix(figure, "-") {
			return "+" + figure
		}
		return figure
	})
}

// checkUsed reports a value that a host set on a card to no effect.
func (vs *values) checkUsed(card yamlfile.Value) {
	var used []string
	for _, name := range vs.names {
		if vs.used[name] {
			used = append(used, name)
		}
	}
	for _, pair := range card.Key("values").Pairs() {
		if name := yamlfile.Fold(pair.Key.Text()); !vs.used[name] && !isBuiltin(pair.Key) {
			pair.Key.Errorf("nothing in this card uses $%s%s", name, yamlfile.Hint(name, used))
		}
	}
}
