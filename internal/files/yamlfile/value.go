package yamlfile

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"
)

// Value is a place in a file, and what is written there. A Value that does not
// exist is safe to use, and reports at the line of its nearest parent that does.
type Value struct {
	Node *yaml.Node // nil if it does not exist
	Path string

	reader *Reader
	file   string
	line   int
}

// at returns the value of node, or, if node is nil, one that does not exist at v's line.
func (v Value) at(node *yaml.Node, path string) Value {
	v.Node, v.Path = node, path
	if node != nil {
		v.file, v.line = v.reader.origin[node], node.Line
	}
	return v
}

// derive returns a changed copy of v's node, from the same place.
func (v Value) derive(change func(*yaml.Node)) Value {
	node := *v.Node
	change(&node)
	v.reader.origin[&node] = v.file
	v.Node = &node
	return v
}

// File returns the name of the file that v is written in.
func (v Value) File() string { return v.file }

// Line returns the line that v is written on.
func (v Value) Line() int { return v.line }

// Exists reports whether v is written at all, even with no value.
func (v Value) Exists() bool { return v.Node != nil }

// IsEmpty reports whether v does not exist or has no value.
func (v Value) IsEmpty() bool { return v.Node == nil || isNull(v.Node) }

// IsScalar reports whether v is a single word, number or text.
func (v Value) IsScalar() bool { return v.Node != nil && v.Node.Kind == yaml.ScalarNode }

// IsList reports whether v is a list.
func (v Value) IsList() bool { return v.Node != nil && v.Node.Kind == yaml.SequenceNode }

// IsMap reports whether v has keys.
func (v Value) IsMap() bool { return v.Node != nil && v.Node.Kind == yaml.MappingNode }

// Text returns a scalar as it was typed, and "" for anything else.
func (v Value) Text() string {
	if !v.IsScalar() {
		return ""
	}
	return v.Node.Value
}

// Size measures the work of reading v: one for each key and value in it, and more for a long text.
func (v Value) Size() int { return size(v.Node) }

func size(n *yaml.Node) int {
	if n == nil {
		return 0
	}
	total := 1 + len(n.Value)/32
	for _, child := range n.Content {
		total += size(child)
	}
	return total
}

// Flooded reports whether v's Reader has stopped listing problems, so that a
// costly search for a hint can be skipped.
func (v Value) Flooded() bool { return len(v.reader.problems) > maxProblems }

// Errorf reports a problem at v. A scalar gets one problem at most, since any
// more would only follow from the first.
func (v Value) Errorf(format string, args ...any) {
	if v.IsScalar() {
		if v.reader.blamed[v.Node] {
			v.reader.reports++
			return
		}
		v.reader.blamed[v.Node] = true
	}
	v.reader.Report(Problem{File: v.file, Line: v.line, Path: v.Path, Message: fmt.Sprintf(format, args...)})
}

// Pair is a key and its value.
type Pair struct{ Key, Value Value }

// Pairs returns the entries of a map in the order written.
func (v Value) Pairs() []Pair {
	if !v.IsMap() {
		return nil
	}
	pairs := make([]Pair, 0, len(v.Node.Content)/2)
	for i := 0; i < len(v.Node.Content); i += 2 {
		key := v.Node.Content[i]
		path := v.pathTo(key.Value)
		pairs = append(pairs, Pair{v.at(key, path), v.at(v.Node.Content[i+1], path)})
	}
	return pairs
}

func (v Value) pathTo(key string) string {
	if v.Path == "" {
		return key
	}
	return v.Path + "." + key
}

// Key returns the value under each name in turn. Names are compared after Fold.
func (v Value) Key(names ...string) Value {
	for _, name := range names {
		var node *yaml.Node
		if i := v.keyIndex(Fold(name)); i >= 0 {
			node = v.Node.Content[i+1]
		}
		v = v.at(node, v.pathTo(name))
	}
	return v
}

func (v Value) keyIndex(folded string) int {
	for i := 0; v.IsMap() && i < len(v.Node.Content); i += 2 {
		if Fold(v.Node.Content[i].Value) == folded {
			return i
		}
	}
	return -1
}

// Items returns the entries of a list. Any other value that is not empty counts as a list of one.
func (v Value) Items() []Value {
	switch {
	case v.IsEmpty():
		return nil
	case !v.IsList():
		return []Value{v}
	}
	items := make([]Value, len(v.Node.Content))
	for i := range items {
		items[i] = v.Index(i)
	}
	return items
}

// Index returns entry i of Items.
func (v Value) Index(i int) Value {
	var node *yaml.Node
	switch {
	case v.IsList() && i < len(v.Node.Content):
		node = v.Node.Content[i]
	case !v.IsList() && i == 0:
		return v
	}
	return v.at(node, fmt.Sprintf("%s[%d]", v.Path, i))
}

// Merge returns v with over laid on it: maps merge key by key, and anything
// else is replaced. Each part keeps its own file and line. Both values must
// come from one Reader, and neither is changed.
func (v Value) Merge(over Value) Value {
	if !over.Exists() {
		return v
	}
	if !v.IsMap() || !over.IsMap() {
		return over
	}
	content := slices.Clone(v.Node.Content)
	free := map[string]int{}
	for i := 0; i < len(content); i += 2 {
		free[Fold(content[i].Value)] = i
	}
	for _, pair := range over.Pairs() {
		key := Fold(pair.Key.Text())
		if i, ok := free[key]; ok {
			content[i], content[i+1] = pair.Key.Node, v.at(content[i+1], "").Merge(pair.Value).Node
			delete(free, key) // a second spelling stays apart, for Decode to report
			continue
		}
		content = append(content, pair.Key.Node, pair.Value.Node)
	}
	return over.derive(func(n *yaml.Node) { n.Content = content })
}

// Without returns a map less some of its keys.
func (v Value) Without(names ...string) Value {
	if !v.IsMap() {
		return v
	}
	var content []*yaml.Node
	for _, pair := range v.Pairs() {
		if !slices.Contains(names, Fold(pair.Key.Text())) {
			content = append(content, pair.Key.Node, pair.Value.Node)
		}
	}
	return v.derive(func(n *yaml.Node) { n.Content = content })
}

// Replace returns a copy of v in which each scalar, keys aside, is what with
// returns for it: itself, or another existing value of the same Reader.
func (v Value) Replace(with func(scalar Value) Value) Value {
	switch {
	case !v.Exists():
		return v
	case v.IsScalar():
		return v.at(with(v).Node, v.Path)
	}
	var content []*yaml.Node
	for _, pair := range v.Pairs() {
		content = append(content, pair.Key.Node, pair.Value.Replace(with).Node)
	}
	if v.IsList() {
		for _, item := range v.Items() {
			content = append(content, item.Replace(with).Node)
		}
	}
	return v.derive(func(n *yaml.Node) { n.Content = content })
}
