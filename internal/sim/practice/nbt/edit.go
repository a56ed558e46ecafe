package nbt

import (
	"slices"
	"strconv"
)

const errTooDeep = Error("Resulting NBT too deeply nested")

func tooDeep(t Tag, depth int) bool {
	if depth >= maxDepth {
		return true
	}
	switch v := t.(type) {
	case Compound:
		for _, item := range v {
			if tooDeep(item, depth+1) {
				return true
			}
		}
	case *List:
		return slices.ContainsFunc(v.Items, func(item Tag) bool { return tooDeep(item, depth+1) })
	}
	return false
}

// Set puts a copy of value at the path, creating what leads there, and counts the tags that changed.
func (p *Path) Set(root Compound, value Tag) (changed int, err error) {
	if tooDeep(value, len(p.nodes)) {
		return 0, errTooDeep
	}
	value = Copy(value) // it may be a part of root
	var room [4]Tag
	parents, err := p.walk(root, len(p.nodes)-1, createCompound, room[:0])
	for i, parent := range parents {
		if i > 0 {
			value = Copy(value)
		}
		changed += p.nodes[len(p.nodes)-1].set(parent, value, p.dialect)
	}
	return changed, err
}

func (n *node) set(parent, value Tag, d Dialect) (changed int) {
	switch parent := parent.(type) {
	case Compound:
		if old := parent[n.key]; n.kind == child && (n.pattern == nil || n.accepts(old)) && !Equal(old, value) {
			parent[n.key] = value
			return 1
		}
	case *List:
		if n.kind == elements && n.pattern == nil && len(parent.Items) == 0 {
			return d.insert(parent, 0, value)
		}
		value = d.fit(parent, value)
		at, _ := n.position(parent)
		for i, old := range parent.Items {
			chosen := n.kind == element && i == at || n.kind == elements && n.accepts(old)
			if chosen && value != nil && !Equal(old, value) {
				parent.Items[i] = Copy(value)
				changed++
			}
		}
	}
	return changed
}

func (d Dialect) insert(list *List, at int, value Tag) (inserted int) {
	if value = d.fit(list, value); value == nil {
		return 0
	}
	list.Items = slices.Insert(list.Items, at, Copy(value))
	return 1
}

// Insert adds copies of values to each list at the path. Index -1 is the end.
func (p *Path) Insert(root Compound, index int, values []Tag) (changed int, err error) {
	if tooDeep(NewList(values...), len(p.nodes)-1) {
		return 0, errTooDeep
	}
	targets, err := p.walk(root, len(p.nodes), createList, nil)
	for _, target := range targets {
		list, ok := target.(*List)
		if !ok {
			return 0, Error("Expected list, got: " + p.dialect.Compact(target))
		}
		at, before := index, len(list.Items)
		if at < 0 {
			at += before + 1
		}
		if at < 0 || at > before {
			return 0, Error("Invalid list index: " + strconv.Itoa(at))
		}
		for _, value := range values {
			at += p.dialect.insert(list, at, value)
		}
		changed += min(1, len(list.Items)-before)
	}
	return changed, err
}

// Merge merges values into each compound at the path.
func (p *Path) Merge(root Compound, values []Tag) (changed int, err error) {
	sum := Compound{}
	for _, value := range values {
		c, ok := value.(Compound)
		if !ok {
			return 0, Error("Expected object, got: " + p.dialect.Compact(value))
		}
		sum.Merge(c)
	}
	targets, err := p.walk(root, len(p.nodes), createCompound, nil)
	for _, target := range targets {
		c, ok := target.(Compound)
		if !ok {
			return 0, Error("Expected object, got: " + p.dialect.Compact(target))
		}
		changed += int(Bool(c.Merge(sum)))
	}
	return changed, err
}

// Remove deletes the tags at the path and counts them.
func (p *Path) Remove(root Compound) (removed int) {
	var room [4]Tag
	parents, _ := p.walk(root, len(p.nodes)-1, createNothing, room[:0]) // an error means none
	n := &p.nodes[len(p.nodes)-1]
	for _, parent := range parents {
		switch parent := parent.(type) {
		case Compound:
			if n.kind == child && n.accepts(parent[n.key]) {
				delete(parent, n.key)
				removed++
			}
		case *List:
			before := len(parent.Items)
			if i, ok := n.position(parent); n.kind == element && ok {
				parent.Items = slices.Delete(parent.Items, i, i+1)
			} else if n.kind == elements {
				parent.Items = slices.DeleteFunc(parent.Items, n.accepts)
			}
			removed += before - len(parent.Items)
		}
	}
	return removed
}
