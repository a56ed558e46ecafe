package practice

import (
	"strings"

	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/terrain"
)

// nbtHolder is a storage, an entity or a block entity.
type nbtHolder interface {
	// read returns at least what path looks at, or everything if path is nil.
	read(path *nbt.Path) (nbt.Compound, error)
	write(nbt.Compound) error
	words() dataWords
}

// dataWords is how feedback speaks of a holder.
type dataWords struct {
	name                      phrase
	contents, place, modified string // templates for the name
}

// dataTarget is the argument that names a holder.
type dataTarget struct {
	fixed nbtHolder // a storage
	find  func(*source) (nbtHolder, error)
}

func (p *parser) dataTarget() dataTarget {
	s := p.s
	switch p.choice("storage entity block", "") {
	case "storage":
		fixed := &storageHolder{s, strings.Clone(p.id())}
		return dataTarget{fixed, func(*source) (nbtHolder, error) { return fixed, nil }}
	case "entity":
		sel := p.entity()
		return dataTarget{find: func(src *source) (nbtHolder, error) {
			e, err := sel.one(src)
			return entityHolder{s, e}, err
		}}
	}
	at := p.blockPos()
	return dataTarget{find: func(src *source) (nbtHolder, error) {
		pos, err := at.loaded(src)
		if err == nil && containerSize(src.dim.At(pos)) == 0 {
			if err = failure("The target block is not a block entity"); len(src.dim.Data(pos)) > 0 {
				err = s.notModelled("the data of " + src.dim.At(pos).ID)
			}
		}
		return blockHolder{src.dim, pos}, err
	}}
}

func (t dataTarget) read(src *source, path *nbt.Path) (nbtHolder, nbt.Compound, error) {
	from, err := t.find(src)
	if err != nil {
		return nil, nil, err
	}
	data, err := from.read(path)
	return from, data, err
}

// one returns the single tag at path, or all the data if path is nil.
func (t dataTarget) one(src *source, path *nbt.Path) (nbtHolder, nbt.Tag, error) {
	from, data, err := t.read(src, path)
	if err != nil || path == nil {
		return from, data, err
	}
	value, err := path.One(data)
	return from, value, err
}

type storageHolder struct {
	s  *Server
	id string
}

func (h *storageHolder) read(*nbt.Path) (nbt.Compound, error) {
	if data := h.s.Storage[h.id]; data != nil {
		return data, nil
	}
	return nbt.Compound{}, nil
}

func (h *storageHolder) write(data nbt.Compound) error {
	h.s.Storage[h.id] = data
	return nil
}

func (h *storageHolder) words() dataWords {
	return dataWords{literal(h.id), "Storage %s has the following contents", "in storage %s", "storage %s"}
}

type blockHolder struct {
	dim *dimension
	at  terrain.Pos
}

func (h blockHolder) read(*nbt.Path) (nbt.Compound, error) {
	data := h.dim.Data(h.at)
	if data["LootTable"] != nil {
		delete(data, "Items")
	} else if data["Items"] == nil {
		data["Items"] = nbt.NewList()
	}
	data["id"], data["x"], data["y"], data["z"] = nbt.String(h.dim.At(h.at).ID), nbt.Int(h.at.X), nbt.Int(h.at.Y), nbt.Int(h.at.Z)
	return data, nil
}

func (h blockHolder) write(data nbt.Compound) error {
	h.dim.SetData(h.at, data)
	return nil
}

func (h blockHolder) words() dataWords {
	return dataWords{spell(h.at), "%s has the following block data", "on block %s", "block data of %s"}
}

func spell(at terrain.Pos) phrase { return translate("%d, %d, %d", at.X, at.Y, at.Z) }
