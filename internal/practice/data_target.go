package practice

import (
	"fmt"
	"strings"

	"chessuhc/internal/practice/nbt"
	"chessuhc/internal/practice/terrain"
)

// nbtHolder is a storage, an entity or a block entity.
type nbtHolder interface {
	// read returns at least what path looks at, or everything if path is nil.
	read(path *nbt.Path) (nbt.Compound, error)
	write(nbt.Compound) error
	words() dataWords
}

// dataWords is how feedback speaks of a holder.
type dataWords struct{ contents, place, modified string }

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
	return dataWords{"Storage " + h.id + " has the following contents", "in storage " + h.id, "storage " + h.id}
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
	at := spell(h.at)
	return dataWords{at + " has the following block data", "on block " + at, "block data of " + at}
}

func spell(at terrain.Pos) string { return fmt.Sprintf("%d, %d, %d", at.X, at.Y, at.Z) }

type entityHolder struct {
	s *Server
	e *entity
}

// entityFields lists the NBT that each kind of entity has here.
var entityFields = map[kind][]string{
	kindPlayer: strings.Fields("Pos UUID Tags Health AbsorptionAmount playerGameType SelectedItem LastDeathLocation Dimension OnGround XpLevel"),
	kindMarker: strings.Fields("Pos UUID Tags data"),
	kindItem:   strings.Fields("Pos UUID Tags Motion Item Age"),
	kindArrow:  strings.Fields("Pos UUID Tags Motion Owner"),
}

func (h entityHolder) read(path *nbt.Path) (nbt.Compound, error) {
	h.s.stats.PlayerReads += bit(h.e.player != nil)
	keys := entityFields[h.e.Kind]
	if path != nil {
		keys = path.Roots()
	}
	data := nbt.Compound{}
	for _, key := range keys {
		if err := h.check(key); err != nil {
			return nil, err
		}
		if value := h.e.field(key); value != nil {
			data[key] = value
		}
	}
	return data, nil
}

func (h entityHolder) check(key string) error {
	for _, known := range entityFields[h.e.Kind] {
		if key == known {
			return nil
		}
	}
	return h.s.notModelled("the NBT " + key + " of " + h.e.Kind.id())
}

func (a vec) tag() nbt.Tag { return nbt.NewList(nbt.Double(a.X), nbt.Double(a.Y), nbt.Double(a.Z)) }

func vecOf(items []nbt.Tag) vec {
	var n [3]float64
	for i := range min(3, len(items)) {
		n[i], _ = nbt.Number(items[i])
	}
	return vec{n[0], n[1], n[2]}
}

// field returns one top-level tag, or nil if the entity has none just now.
func (e *entity) field(key string) nbt.Tag {
	switch key {
	case "Pos":
		return e.Pos.tag()
	case "Motion":
		return e.Motion.tag()
	case "UUID":
		return e.UUID.tag()
	case "Owner":
		return e.Owner.tag()
	case "Age":
		return nbt.Short(e.Age)
	case "Item":
		return e.Stack.tag()
	case "data":
		return e.Data.Clone()
	case "Tags":
		if len(e.Tags) == 0 {
			return nil
		}
		list := nbt.NewList()
		for _, tag := range e.Tags {
			list.Items = append(list.Items, nbt.String(tag))
		}
		return list
	}
	return e.player.field(key)
}

func (p *player) field(key string) nbt.Tag {
	switch {
	case key == "Health":
		return nbt.Float(p.Health)
	case key == "AbsorptionAmount":
		return nbt.Float(p.Absorption)
	case key == "playerGameType":
		return nbt.Int(p.Mode)
	case key == "Dimension":
		return nbt.String(dimensionIDs[p.Dim])
	case key == "OnGround":
		return nbt.Bool(p.onGround)
	case key == "XpLevel":
		return nbt.Int(p.Levels)
	case key == "SelectedItem" && p.hand().Count > 0:
		return p.hand().tag()
	case key == "LastDeathLocation" && p.Grave != nil:
		return nbt.Compound{"dimension": nbt.String(dimensionIDs[p.GraveDim]), "pos": nbt.Ints(p.Grave.X, p.Grave.Y, p.Grave.Z)}
	}
	return nil
}

func (h entityHolder) write(data nbt.Compound) error {
	e := h.e
	if e.player != nil {
		return failure("Unable to modify player data")
	}
	for _, key := range data.Keys() {
		if err := h.check(key); err != nil {
			return err
		}
		switch items := data.Items(key); key {
		case "Pos":
			e.Pos = vecOf(items)
		case "Motion":
			e.Motion = vecOf(items)
		case "Age":
			e.Age = data.Int(key)
		case "Item":
			e.Stack = h.s.stackOf(data.Child(key))
		case "data":
			e.Data = data.Child(key).Clone()
		case "Owner":
			e.Owner = uuidOf(items)
		case "Tags":
			e.Tags = nil
			for _, tag := range items {
				e.Tags = append(e.Tags, fmt.Sprint(tag))
			}
		}
	}
	return nil
}

func (h entityHolder) words() dataWords {
	name := h.e.name()
	return dataWords{name + " has the following entity data", "on " + name, "entity data of " + name}
}
