package yamlfile

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

// tidier makes a parsed tree say what its author meant, and reports the places
// where YAML would silently read something else.
type tidier struct {
	reader  *Reader
	file    string
	anchors []*yaml.Node // on scalars
	aliased map[*yaml.Node]bool
}

func (t *tidier) errorf(n *yaml.Node, format string, args ...any) {
	t.reader.Report(Problem{File: t.file, Line: n.Line, Message: fmt.Sprintf(format, args...)})
}

func (t *tidier) document(root *yaml.Node) {
	t.aliased = map[*yaml.Node]bool{}
	t.node(root)
	for _, n := range t.anchors {
		if !t.aliased[n] {
			t.errorf(n, "YAML drops %q as an anchor; put a value that starts with & in quotes", "&"+n.Anchor)
		}
	}
}

func (t *tidier) node(n *yaml.Node) {
	t.reader.origin[n] = t.file
	if n.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(n.Tag, "!!") {
		t.errorf(n, "YAML drops a word that starts with ! as a tag; put the value in quotes")
	}
	for i, child := range n.Content {
		if child.Kind == yaml.AliasNode {
			n.Content[i], t.aliased[child.Alias] = child.Alias, true
			continue
		}
		t.node(child)
	}
	switch n.Kind {
	case yaml.ScalarNode:
		t.scalar(n)
	case yaml.MappingNode:
		t.mapping(n)
	}
}

var curlyQuotes = regexp.MustCompile(`^(?:[“”„]([^“”]*)[“”]|[‘’](.*)[‘’]|«[\s\x{a0}\x{202f}]*([^«»]*?)[\s\x{a0}\x{202f}]*»)$`)

func (t *tidier) scalar(n *yaml.Node) {
	if n.Anchor != "" {
		t.anchors = append(t.anchors, n)
	}
	escaped := func(r rune) bool { return unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp) }
	if n.Style&yaml.DoubleQuotedStyle != 0 && strings.ContainsFunc(n.Value, escaped) {
		t.errorf(n, "%s", backslashHint)
	}
	if n.Style != 0 {
		return
	}
	n.Value = strings.TrimSpace(n.Value)
	if m := curlyQuotes.FindStringSubmatch(n.Value); m != nil {
		n.Value, n.Tag = m[1]+m[2]+m[3], "!!str"
	}
}

func (t *tidier) mapping(n *yaml.Node) {
	var own, inherited []*yaml.Node
	lines := map[string]int{}
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, value := n.Content[i], n.Content[i+1]
		switch first, repeated := lines[key.Value]; {
		case key.Kind != yaml.ScalarNode:
			t.errorf(key, "a key must be a plain word; put a value that starts with { or [ in quotes")
		case key.Tag == "!!merge":
			inherited = append(inherited, t.merged(value)...)
		case len(own) > 0 && splitAtComma(n, own[len(own)-1], key, value):
			own[len(own)-1].Value += "," + key.Value
			own[len(own)-1].Tag = "!!str"
		case repeated:
			t.errorf(key, "%q is already set on line %d; keep one of the two", key.Value, first)
		default:
			t.lostToComment(key, value)
			lines[key.Value] = key.Line
			own = append(own, key, value)
		}
	}
	for i := 0; i < len(inherited); i += 2 {
		if _, set := lines[inherited[i].Value]; !set {
			lines[inherited[i].Value] = inherited[i].Line
			own = append(own, inherited[i], inherited[i+1])
		}
	}
	n.Content = own
}

// merged returns the keys and values that "<<" brings in.
func (t *tidier) merged(value *yaml.Node) []*yaml.Node {
	sources := []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode {
		sources = value.Content
	}
	var pairs []*yaml.Node
	for _, source := range sources {
		if source.Kind != yaml.MappingNode {
			t.errorf(source, `"<<" takes keys from an *alias of a section, and this is not one`)
			continue
		}
		pairs = append(pairs, source.Content...)
	}
	return pairs
}

var (
	wholePart    = regexp.MustCompile(`^[+-]?\d+$`)
	fractionPart = regexp.MustCompile(`^\d+ ?[%a-z]*$`)
)

// splitAtComma reports whether YAML read {a: 0,5} as {a: 0, 5: nothing}.
func splitAtComma(mapping, before, key, value *yaml.Node) bool {
	return mapping.Style&yaml.FlowStyle != 0 && isBlank(value) &&
		key.Line == before.Line && key.Column == before.Column+len(before.Value)+1 &&
		wholePart.MatchString(before.Value) && fractionPart.MatchString(key.Value)
}

// lostToComment reports "colour: #ff0000", which YAML reads as no value.
func (t *tidier) lostToComment(key, value *yaml.Node) {
	comment := key.LineComment + value.LineComment
	if isBlank(value) && len(comment) > 1 && !strings.ContainsAny(comment, " \t") {
		t.errorf(key, "%s has no value, as # starts a comment; put a value that starts with # in quotes", key.Value)
	}
}

// isBlank reports whether nothing at all was written.
func isBlank(n *yaml.Node) bool { return isNull(n) && n.Value == "" }

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }
