package yamlfile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// layout is a YAML file and its parse. It finds where nodes start and end, so
// that an edit can splice the text: encoding the nodes again would lose
// alignment, blank lines and line ends.
type layout struct {
	s     string
	root  *yaml.Node // nil when the file has only comments
	lines []int      // the offset of each
}

// lineBreaks are those that the YAML parser counts.
const lineBreaks = "\n\r\u0085\u2028\u2029"

func parseLayout(s string) (*layout, error) {
	// Loading forgives no-break spaces and "C:\server". Each swap here keeps the columns.
	var doc yaml.Node
	plain := strings.NewReplacer("\u00a0", " ", "\u202f", " ").Replace(s)
	if yaml.Unmarshal([]byte(plain), &doc) != nil && yaml.Unmarshal([]byte(strings.ReplaceAll(plain, `\`, "/")), &doc) != nil {
		return nil, ErrLayout
	}
	t := &layout{s: s, lines: []int{0}}
	if len(doc.Content) > 0 {
		t.root = doc.Content[0]
	}
	for i, r := range s {
		if strings.ContainsRune(lineBreaks, r) && !strings.HasPrefix(s[i:], "\r\n") {
			t.lines = append(t.lines, i+utf8.RuneLen(r))
		}
	}
	return t, nil
}

func (t *layout) newline() string {
	switch {
	case strings.Contains(t.s, "\r\n"):
		return "\r\n"
	case strings.Contains(t.s, "\r"):
		return "\r"
	}
	return "\n"
}

func (t *layout) at(i int) byte {
	if i < 0 || i >= len(t.s) {
		return 0
	}
	return t.s[i]
}

func (t *layout) lineStart(i int) int { return strings.LastIndexAny(t.s[:i], "\r\n") + 1 }

// lineEnd is where the line's break starts.
func (t *layout) lineEnd(i int) int {
	if n := strings.IndexAny(t.s[i:], "\r\n"); n >= 0 {
		return i + n
	}
	return len(t.s)
}

func (t *layout) indent(i int) string {
	return strings.Repeat(" ", utf8.RuneCountInString(t.s[t.lineStart(i):i]))
}

// skip returns the first offset from i that is neither space nor comment.
func (t *layout) skip(i int) int {
	for {
		switch r, size := utf8.DecodeRuneInString(t.s[i:]); {
		case unicode.IsSpace(r):
			i += size
		case r == '#':
			i = t.lineEnd(i)
		default:
			return i
		}
	}
}

// start is where a node begins, past its anchor and tag.
func (t *layout) start(n *yaml.Node) int {
	if n.Line > len(t.lines) {
		return len(t.s)
	}
	i := t.lines[n.Line-1]
	for range n.Column - 1 {
		_, size := utf8.DecodeRuneInString(t.s[i:])
		i += size
	}
	for t.at(i) == '&' || t.at(i) == '!' {
		for t.at(i) > ' ' {
			i++
		}
		if !isUnwritten(n) {
			i = t.skip(i)
		}
	}
	return i
}

// end is the offset just past a node. Where it guesses wrong, the edited file
// fails the check that comes before any save.
func (t *layout) end(n *yaml.Node) int {
	i := t.start(n)
	switch n.Kind {
	case yaml.AliasNode:
		return min(i+len("*")+len(n.Value), len(t.s))
	case yaml.ScalarNode:
		return t.scalarEnd(n, i)
	}
	bracketed := t.at(i) == '{' || t.at(i) == '['
	if len(n.Content) > 0 {
		i = t.end(n.Content[len(n.Content)-1])
	} else {
		i++
	}
	if !bracketed {
		return i
	}
	if i = t.skip(i); t.at(i) == ',' {
		i = t.skip(i + 1)
	}
	return min(i+1, len(t.s))
}

func (t *layout) scalarEnd(n *yaml.Node, i int) int {
	quote := t.at(i)
	if quote != '"' && quote != '\'' || isUnwritten(n) {
		if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
			i = t.lineEnd(i)
		}
		// The value may be folded over several lines: follow its words.
		for _, word := range strings.Fields(n.Value) {
			i += max(0, strings.Index(t.s[i:], word)+len(word))
		}
		return min(i, len(t.s))
	}
	for i++; i < len(t.s); i++ {
		switch c := t.s[i]; {
		case quote == '"' && c == '\\', quote == '\'' && c == quote && t.at(i+1) == quote:
			i++
		case c == quote:
			return i + 1
		}
	}
	return len(t.s)
}

// dash is where the "-" before an item of a block list stands.
func (t *layout) dash(list *yaml.Node, index int) int {
	if index == 0 {
		return t.start(list)
	}
	return t.skip(t.end(list.Content[index-1]))
}

// comments returns those between two offsets. No setting that is edited has a
// # after a space inside its quotes.
func (t *layout) comments(from, to int) []string {
	var found []string
	for i := from; i < to; i++ {
		if before, _ := utf8.DecodeLastRuneInString(t.s[:i]); t.s[i] == '#' && unicode.IsSpace(before) {
			found = append(found, t.s[i:t.lineEnd(i)])
			i = t.lineEnd(i)
		}
	}
	return found
}

func isFlow(n *yaml.Node) bool { return n.Style&yaml.FlowStyle != 0 }

func isBlock(n *yaml.Node) bool { return len(n.Content) > 0 && !isFlow(n) }

// isUnwritten reports whether n is the nothing after a bare "key:".
func isUnwritten(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) == 0
}
