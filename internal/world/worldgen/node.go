package worldgen

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chessuhc/internal/minecraft/mc"
)

// node is a value in the file to convert. It remembers what was read, so that
// every field ends up either honoured or in a Note. A missing field is a node too.
type node struct {
	path     string
	raw      json.RawMessage
	children []*node // those asked for
	report   *report
	fields   map[string]json.RawMessage // once opened as an object
	settled  bool                       // all that is below it is accounted for
}

type report struct {
	notes    []Note
	problems []error
}

func parseFile(data []byte) (*node, error) {
	data = bytes.TrimPrefix(data, []byte("\xef\xbb\xbf")) // Notepad's byte order mark
	root := &node{report: &report{}}
	err := json.Unmarshal(data, &root.raw)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))
		return nil, fmt.Errorf("line %d: this is not JSON: %w", line, err)
	}
	if err == nil && !root.isObject() {
		err = errors.New("this is not a custom world, which is a JSON object with fields such as seed and dimensions")
	}
	return root, err
}

func (n *node) exists() bool   { return len(n.raw) > 0 && string(n.raw) != "null" }
func (n *node) isObject() bool { return bytes.HasPrefix(n.raw, []byte("{")) }

// note says that the node is not honoured, if it is there.
func (n *node) note(format string, args ...any) {
	if n.settled = true; n.exists() {
		n.report.notes = append(n.report.notes, Note{n.path, fmt.Sprintf(format, args...)})
	}
}

// fail says that the file cannot be converted because of the node.
func (n *node) fail(format string, args ...any) {
	if !n.settled {
		n.report.problems = append(n.report.problems, fmt.Errorf("%s: %s", n.path, fmt.Sprintf(format, args...)))
	}
	n.settled = true
}

// required fails if the node is missing.
func (n *node) required() *node {
	if !n.exists() {
		n.fail("it is missing; add it")
	}
	return n
}

// decode reads the node, or returns preset if it is missing or of another type.
func decode[T any](n *node, preset T, want string) T {
	if !n.exists() {
		return preset
	}
	var value T
	if err := json.Unmarshal(n.raw, &value); err != nil {
		n.fail("%.40s is not %s", strings.Join(strings.Fields(string(n.raw)), " "), want)
		return preset
	}
	return value
}

func (n *node) flag(preset bool) bool         { return decode(n, preset, "true or false") }
func (n *node) whole(preset int) int          { return decode(n, preset, "a whole number") }
func (n *node) number(preset float64) float64 { return decode(n, preset, "a number") }

// id reads a resource location, and gives it a namespace.
func (n *node) id() string {
	id := mc.Qualify(decode(n, "", "an id in quotes"))
	if n.exists() && !idPattern.MatchString(id) {
		n.fail("%s is not an id; use lower-case letters, digits and underscores", n.raw)
		return ""
	}
	return id
}

// within reads a number, and brings it into today's range.
func (n *node) within(preset, low, high float64) float64 {
	value := n.number(preset)
	if value < low || value > high {
		value = min(max(value, low), high)
		n.note("it must now be from %v to %v; %v is used", low, high, value)
	}
	return value
}

func (n *node) keys() []string {
	if n.fields == nil {
		n.fields = decode(n, map[string]json.RawMessage{}, "an object in braces")
	}
	return slices.Sorted(maps.Keys(n.fields))
}

func (n *node) get(key string) *node {
	if n.fields == nil {
		n.keys()
	}
	path := strings.TrimPrefix(n.path+"."+key, ".")
	if i := slices.IndexFunc(n.children, func(c *node) bool { return c.path == path }); i >= 0 {
		return n.children[i]
	}
	return n.adopt(path, n.fields[key])
}

func (n *node) items() []*node {
	var items []*node
	for i, raw := range decode[[]json.RawMessage](n, nil, "a list in brackets") {
		items = append(items, n.adopt(fmt.Sprintf("%s[%d]", n.path, i), raw))
	}
	return items
}

// adopt makes a child. One whose parent has failed does not fail again.
func (n *node) adopt(path string, raw json.RawMessage) *node {
	child := &node{path: path, raw: raw, report: n.report, settled: n.settled}
	n.children = append(n.children, child)
	return child
}

// noteUnread notes every field that the conversion never asked for.
func (n *node) noteUnread() {
	if n.settled {
		return
	}
	read := slices.Clone(n.children)
	for _, child := range read {
		child.noteUnread()
	}
	if n.isObject() {
		for _, key := range n.keys() {
			if child := n.get(key); !slices.Contains(read, child) {
				child.note("the custom-world format has no such field here")
			}
		}
	}
}
