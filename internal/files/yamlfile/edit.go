package yamlfile

import (
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// ErrLayout means that a file is written in a way that Edit cannot follow.
var ErrLayout = errors.New("this setting is laid out in a way that cannot be edited safely; change it in the file")

// Edit returns a file with some values changed. It keeps the comments, the layout, the line ends
// and the encoding. An odd layout can mislead it, so read the result back before saving it.
func Edit(data []byte, change func(*Editor)) ([]byte, error) {
	content, encoding, err := Text(data)
	if err != nil {
		return nil, err
	}
	var e Editor
	if e.reparse(content); e.err == nil {
		change(&e)
	}
	if e.err != nil {
		return nil, e.err
	}
	if data, err = encoding.NewEncoder().Bytes([]byte(e.s)); err != nil {
		return nil, errors.New("its encoding cannot hold the new text; save it as UTF-8")
	}
	return data, nil
}

// Route leads from the top of a file to a value. The zero Route is the top.
type Route []step

// step leads from a mapping or a list to one of its values.
type step struct {
	key     string                // as it is written when missing
	matches func(key string) bool // nil in a list
	index   int
}

// Key goes on to the value under name. Keys are compared after Fold.
func (r Route) Key(name string) Route {
	return r.Match(name, func(key string) bool { return Fold(key) == name })
}

// Match is Key for one with several spellings. Name is written if no key matches.
func (r Route) Match(name string, matches func(key string) bool) Route {
	return append(slices.Clip(r), step{key: Scalar(name), matches: matches})
}

// Index goes on to an entry of a list.
func (r Route) Index(i int) Route { return append(slices.Clip(r), step{index: i}) }

// slot is a value, and where it stands.
type slot struct {
	parent     *yaml.Node // nil at the top
	index      int        // of the value in parent.Content
	key, value *yaml.Node // key is nil in a list
}

// Editor changes single values of a YAML text. After an error it does nothing more.
type Editor struct {
	*layout
	err error
}

// splice replaces a stretch of the text, after which all slots and nodes are stale.
func (e *Editor) splice(from, to int, with string) {
	if e.err == nil {
		e.reparse(e.s[:from] + with + e.s[max(from, to):])
	}
}

func (e *Editor) reparse(s string) {
	t, err := parseLayout(s)
	if err != nil {
		e.err = err
		return
	}
	e.layout = t
}

// find follows a route. An alias on the way is first written out, so that an
// edit leaves alone the setting that it borrowed from.
func (e *Editor) find(r Route) (slot, bool) {
	at := slot{value: e.root}
	for _, s := range r {
		if at.value == nil || e.err != nil {
			return at, false
		}
		if at = child(at.value, s); at.value != nil && at.value.Kind == yaml.AliasNode {
			e.replace(at, flowText(at.value))
			return e.find(r)
		}
	}
	return at, at.value != nil
}

// Has reports whether a value is written.
func (e *Editor) Has(r Route) bool {
	_, found := e.find(r)
	return found
}

// HasList reports whether a value is written, and is a list.
func (e *Editor) HasList(r Route) bool {
	at, found := e.find(r)
	return found && at.value.Kind == yaml.SequenceNode
}

func child(parent *yaml.Node, s step) slot {
	nodes := parent.Content
	if s.matches == nil && parent.Kind == yaml.SequenceNode && s.index < len(nodes) {
		return slot{parent: parent, index: s.index, value: nodes[s.index]}
	}
	for i := 0; s.matches != nil && parent.Kind == yaml.MappingNode && i < len(nodes); i += 2 {
		if s.matches(nodes[i].Value) {
			return slot{parent: parent, index: i + 1, key: nodes[i], value: nodes[i+1]}
		}
	}
	return slot{}
}

// Set gives a key a value, written on one line, and adds what is missing on the way.
func (e *Editor) Set(r Route, value string) {
	if at, ok := e.find(r); ok {
		e.replace(at, value)
		return
	}
	parent := r[:len(r)-1]
	if !e.Has(parent) && len(parent) > 0 {
		e.Set(parent, "{}")
	}
	e.insert(parent, r[len(r)-1].key+": "+value, "", "{}")
}

// Copy gives a key a value from another file, with one line for each of its entries.
func (e *Editor) Copy(r Route, from Value) {
	switch {
	case from.IsMap():
		e.Set(r, "{}")
		for _, pair := range from.Pairs() {
			e.Copy(r.Match(pair.Key.Text(), func(key string) bool { return key == pair.Key.Text() }), pair.Value)
		}
	case from.IsList():
		e.Set(r, "[]")
		for _, item := range from.Items() {
			e.Push(r, flowText(item.Node))
		}
	default:
		e.Set(r, flowText(from.Node))
	}
}

// Push adds an item, written on one line, to a list that exists.
func (e *Editor) Push(list Route, value string) { e.insert(list, value, "- ", "[]") }

func (e *Editor) replace(at slot, value string) {
	from, to := e.start(at.value), e.end(at.value)
	if at.key != nil && (isBlock(at.value) || isUnwritten(at.value)) {
		from, value = e.skip(e.end(at.key))+len(":"), " "+value
	}
	for _, comment := range e.comments(from, to) {
		value += " " + comment + e.newline()
	}
	e.splice(from, to, value)
}

// insert adds an entry at the end of a mapping or a list, in the style of what is there.
func (e *Editor) insert(r Route, entry, dash, brackets string) {
	at, found := e.find(r)
	switch n := at.value; {
	case len(r) == 0 && (!found || isUnwritten(n)):
		if e.lineStart(len(e.s)) < len(e.s) {
			entry = e.newline() + entry
		}
		e.splice(len(e.s), len(e.s), entry+e.newline())
	case !found:
		e.err = ErrLayout
	case isBlock(n):
		end := e.lineEnd(e.end(n))
		e.splice(end, end, e.newline()+e.indent(e.start(n))+dash+entry)
	case len(n.Content) > 0:
		e.splice(e.end(n.Content[len(n.Content)-1]), 0, ", "+entry)
	case at.key == nil || isFlow(at.parent) || n.Line != at.key.Line || e.end(n) > e.lineEnd(e.start(n)):
		e.replace(at, brackets[:1]+entry+brackets[1:])
	default: // an empty value in block style grows into a block
		from, to := e.skip(e.end(at.key))+len(":"), e.end(n)
		end := e.lineEnd(to)
		e.splice(from, end, e.s[to:end]+e.newline()+e.indent(e.start(at.key))+"  "+dash+entry)
	}
}

// Remove takes an entry out of a mapping or a list. Its comments stay, on lines of their own.
func (e *Editor) Remove(r Route) {
	at, ok := e.find(r)
	if !ok {
		return
	}
	from, to := e.start(at.value), e.end(at.value)
	size, empty := 1, "[]"
	if at.key != nil {
		from, size, empty = e.start(at.key), 2, "{}"
	}
	if isFlow(at.parent) {
		e.removeFromFlow(at, size, from, to)
		return
	}
	if at.key == nil {
		from = e.dash(at.parent, at.index)
	}
	last := len(at.parent.Content) == size
	kept := ""
	for _, comment := range e.comments(from, e.lineEnd(to)) {
		kept += e.newline() + e.indent(from) + comment
	}
	e.splice(len(strings.TrimSuffix(strings.TrimSuffix(e.s[:e.lineStart(from)], "\n"), "\r")), e.lineEnd(to), kept)
	if last {
		e.Set(r[:len(r)-1], empty)
	}
}

// removeFromFlow also takes out one comma: the one after the entry, or else the one before.
func (e *Editor) removeFromFlow(at slot, size, from, to int) {
	kept := ""
	for _, comment := range e.comments(from, to) {
		kept += " " + comment + e.newline() + e.indent(from)
	}
	before, after := e.s[:from], e.s[to:]
	if comma := e.skip(to); e.at(comma) == ',' {
		if after = e.s[to:comma] + e.s[comma+1:]; at.index < len(at.parent.Content)-1 && e.s[from-1] != '\n' {
			after = strings.TrimLeft(after, " ")
		}
	} else if at.index >= size {
		comma = e.skip(e.end(at.parent.Content[at.index-size]))
		before = e.s[:comma] + strings.TrimRight(e.s[comma+1:from], " ")
	}
	if strings.HasPrefix(after, "#") {
		after = " " + after
	}
	e.reparse(before + kept + after)
}

// flowText writes a node on one line, without comments, anchors or aliases.
func flowText(n *yaml.Node) string {
	var parts []string
	switch n.Kind {
	case yaml.AliasNode:
		return flowText(n.Alias)
	case yaml.MappingNode:
		for pair := range slices.Chunk(n.Content, 2) {
			parts = append(parts, flowText(pair[0])+": "+flowText(pair[1]))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case yaml.SequenceNode:
		for _, value := range n.Content {
			parts = append(parts, flowText(value))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	if isNull(n) {
		return "null"
	}
	return Scalar(n.Value)
}

// Scalar writes a value for Set: in quotes, unless it is safe without them, in block and flow style alike.
func Scalar(s string) string {
	if strings.Trim(s, "abcdefghijklmnopqrstuvwxyz0123456789_<") == "" && s != "null" {
		return s
	}
	return "'" + strings.ReplaceAll(s, "'", "''") + "'"
}
