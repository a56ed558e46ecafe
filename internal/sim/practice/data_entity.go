package practice

import (
	"fmt"
	"strings"

	"chessuhc/internal/sim/practice/nbt"
)

type entityHolder struct {
	s *Server
	e *entity
}

// entityFields lists the NBT that each kind of entity has here.
var entityFields = map[kind][]string{
	kindPlayer: strings.Fields(`Pos Rotation UUID Tags Health AbsorptionAmount playerGameType SelectedItem SelectedItemSlot LastDeathLocation
		Dimension OnGround FallDistance fall_distance XpLevel foodLevel foodSaturationLevel Air Fire active_effects Inventory equipment EnderItems bukkit`),
	kindMarker:  strings.Fields("Pos Rotation UUID Tags data"),
	kindItem:    strings.Fields("Pos UUID Tags Motion Item Age PickupDelay"),
	kindArrow:   strings.Fields("Pos UUID Tags Motion Owner"),
	kindDisplay: strings.Fields("Pos Rotation UUID Tags item"),
	kindGolem:   mobFields,
	kindHorse:   mobFields,
}

var mobFields = strings.Fields(`Pos Rotation UUID Tags Health NoAI NoGravity Silent Invulnerable Glowing PersistenceRequired
	PlayerCreated Tame CustomName CustomNameVisible DeathLootTable`)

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
		if value := h.field(key); value != nil {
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
func (h entityHolder) field(key string) nbt.Tag {
	e := h.e
	switch key {
	case "Pos":
		return e.Pos.tag()
	case "Rotation":
		return nbt.NewList(nbt.Float(e.Facing.Yaw), nbt.Float(e.Facing.Pitch))
	case "Motion":
		return e.Motion.tag()
	case "UUID":
		return e.UUID.tag()
	case "Owner":
		return e.Owner.tag()
	case "Age":
		return nbt.Short(e.Age)
	case "PickupDelay":
		return nbt.Short(e.Delay)
	case "Health":
		return nbt.Float(e.health())
	case "Item", "item":
		if e.Stack.Count == 0 {
			return nil
		}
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
	if e.player == nil {
		return nbt.Copy(e.Kept[key])
	}
	return h.s.playerField(e.player, key)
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
		case "Rotation":
			angles := vecOf(items)
			e.Facing = rotation{angles.X, angles.Y}
		case "PickupDelay":
			e.Delay = data.Int(key)
		case "Health":
			e.Life, _ = nbt.Number(data[key])
		case "Age":
			e.Age = data.Int(key)
		case "Item", "item":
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
		case "UUID":
		default:
			e.Kept = e.Kept.Clone()
			e.Kept[key] = nbt.Copy(data[key])
		}
	}
	e.resting = false
	return nil
}

func (h entityHolder) words() dataWords {
	return dataWords{h.e.label(), "%s has the following entity data", "on %s", "entity data of %s"}
}
