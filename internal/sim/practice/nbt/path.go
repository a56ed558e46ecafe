package nbt

import (
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/syntax"
)

// Path names places inside a compound, such as a.b[0] or a[{id:1}].c.
type Path struct {
	dialect Dialect
	text    string
	nodes   []node
}

type nodeKind int

const (
	child    nodeKind = iota // name, or name{pattern}
	element                  // [index]
	elements                 // [], or [{pattern}]
	whole                    // {pattern}, at the start only
)

type node struct {
	kind    nodeKind
	key     string
	index   int
	pattern Compound
	missing error // what to say when nothing is found here
}

// Error is a failure that the game reports in these words.
type Error string

func (e Error) Error() string { return string(e) }

// ParsePath reads text as one whole path.
func (d Dialect) ParsePath(text string) (p *Path, err error) {
	defer syntax.Catch(&err)
	return d.ReadPath(&syntax.Reader{Text: text}), nil
}

// ReadPath reads a path, up to a space or the end.
func (d Dialect) ReadPath(r *syntax.Reader) *Path {
	p, start := &Path{dialect: d}, r.Pos
	for len(p.nodes) == 0 || r.More() && r.Peek() != ' ' {
		n := d.readNode(r, len(p.nodes) == 0)
		n.missing = Error("Found no elements matching " + r.Text[start:r.Pos])
		p.nodes = append(p.nodes, n)
		if c := r.Peek(); r.More() && c != ' ' && c != '[' && c != '{' {
			r.Expect('.')
		}
	}
	p.text = r.Text[start:r.Pos]
	return p
}

func (d Dialect) readNode(r *syntax.Reader, first bool) (n node) {
	switch {
	case r.Peek() == '{' && first:
		return node{kind: whole, pattern: d.ReadCompound(r)}
	case r.Accept('['):
		n.kind = elements
		if r.Peek() == '{' {
			n.pattern = d.ReadCompound(r)
		} else if r.Peek() != ']' {
			n.kind, n.index = element, r.Int()
		}
		r.Expect(']')
		return n
	case r.AtQuote():
		n.key = r.Phrase()
	default:
		n.key = r.While(func(c byte) bool { return strings.IndexByte(` "'[].{}`, c) < 0 })
	}
	if n.key == "" {
		r.Failf("Invalid NBT path element")
	}
	if r.Peek() == '{' {
		n.pattern = d.ReadCompound(r)
	}
	return n
}

func (p *Path) String() string { return p.text }

// Roots lists the top-level keys that the path looks at.
func (p *Path) Roots() []string {
	if p.nodes[0].kind == child {
		return []string{p.nodes[0].key}
	}
	keys := p.nodes[0].pattern.Keys()
	if len(p.nodes) > 1 {
		keys = append(keys, p.nodes[1].key)
	}
	return keys
}

func (n *node) accepts(t Tag) bool { return t != nil && (n.pattern == nil || Matches(n.pattern, t)) }

func (n *node) position(list *List) (int, bool) {
	i := n.index
	if i < 0 {
		i += len(list.Items)
	}
	return i, i >= 0 && i < len(list.Items)
}

// find appends what n matches in parent.
func (n *node) find(parent Tag, found []Tag) []Tag {
	switch parent := parent.(type) {
	case Compound:
		if n.kind == whole && n.accepts(parent) {
			return append(found, parent)
		}
		if t := parent[n.key]; n.kind == child && n.accepts(t) {
			return append(found, t)
		}
	case *List:
		if i, ok := n.position(parent); n.kind == element && ok {
			return append(found, parent.Items[i])
		}
		if n.kind == elements {
			for _, item := range parent.Items {
				if n.accepts(item) {
					found = append(found, item)
				}
			}
		}
	}
	return found
}

// create gives parent the tag that n looks for, where the game would.
func (n *node) create(parent Tag, d Dialect, list bool) {
	fresh := func() Tag {
		if list && n.pattern == nil {
			return &List{}
		}
		return n.pattern.Clone()
	}
	switch parent := parent.(type) {
	case Compound:
		if n.kind == child && parent[n.key] == nil {
			parent[n.key] = fresh()
		}
	case *List:
		if n.kind == elements && !slices.ContainsFunc(parent.Items, n.accepts) {
			if item := d.fit(parent, fresh()); item != nil {
				parent.Items = append(parent.Items, item)
			}
		}
	}
}

type creation int

const (
	createNothing  creation = iota
	createCompound          // at the end of the path
	createList
)

// walk follows the first count nodes and appends what it finds to into, which must be empty.
func (p *Path) walk(root Compound, count int, create creation, into []Tag) ([]Tag, error) {
	into = append(into, root)
	for i := range count {
		n, parents := &p.nodes[i], len(into)
		for at := range parents {
			if create != createNothing {
				list := create == createList
				if i+1 < len(p.nodes) {
					list = p.nodes[i+1].kind != child
				}
				n.create(into[at], p.dialect, list)
			}
			into = n.find(into[at], into)
		}
		if into = into[:copy(into, into[parents:])]; len(into) == 0 {
			return nil, n.missing
		}
	}
	return into, nil
}

// Get returns the tags at the path, not copies, and fails if there is none.
func (p *Path) Get(root Compound) ([]Tag, error) {
	return p.walk(root, len(p.nodes), createNothing, make([]Tag, 0, 2))
}

// One returns the only tag at the path.
func (p *Path) One(root Compound) (Tag, error) {
	var room [4]Tag
	found, err := p.walk(root, len(p.nodes), createNothing, room[:0])
	if err != nil {
		return nil, err
	}
	if len(found) > 1 {
		return nil, Error("This argument accepts a single NBT value")
	}
	return found[0], nil
}

// Count returns the number of tags at the path.
func (p *Path) Count(root Compound) int {
	var room [4]Tag
	found, _ := p.walk(root, len(p.nodes), createNothing, room[:0]) // an error means none
	return len(found)
}
