package practice

import (
	"cmp"
	"slices"

	"chessuhc/internal/sim/practice/nbt"
)

// playerField returns a tag that only players have, or nil.
func (s *Server) playerField(p *player, key string) nbt.Tag {
	switch {
	case key == "AbsorptionAmount":
		return nbt.Float(p.Absorption)
	case key == "playerGameType":
		return nbt.Int(p.Mode)
	case key == "Dimension":
		return nbt.String(dimensionIDs[p.Dim])
	case key == "OnGround":
		return nbt.Bool(p.onGround)
	case key == "FallDistance" && !s.version.since("1.21.5"):
		return nbt.Float(p.Fallen)
	case key == "fall_distance" && s.version.since("1.21.5"):
		return nbt.Double(p.Fallen)
	case key == "XpLevel":
		return nbt.Int(p.Levels)
	case key == "SelectedItem" && p.hand().Count > 0:
		return p.hand().tag()
	case key == "LastDeathLocation" && p.Grave != nil:
		return nbt.Compound{"dimension": nbt.String(dimensionIDs[p.GraveDim]), "pos": nbt.Ints(p.Grave.X, p.Grave.Y, p.Grave.Z)}
	case key == "foodLevel":
		return nbt.Int(fullFood - p.Hunger)
	case key == "foodSaturationLevel":
		return nbt.Float(p.Saturation)
	case key == "Air":
		return nbt.Short(fullAir - p.Breath)
	case key == "Fire":
		return nbt.Short(cmp.Or(p.Fire, -20))
	case key == "active_effects":
		return p.effectsTag()
	case key == "bukkit" && s.options.Paper:
		return nbt.Compound{"lastKnownName": nbt.String(p.Name), "keepLevel": nbt.Byte(0), "newLevel": nbt.Int(0)}
	}
	return p.itemsField(key, s.version.since("1.21.5"))
}

// itemsField has what is worn in the Inventory, or apart from it as from 1.21.5.
func (p *player) itemsField(key string, apart bool) nbt.Tag {
	worn := p.Slots[slotFeet:slotCursor]
	switch {
	case key == "SelectedItemSlot":
		return nbt.Int(p.Selected)
	case key == "EnderItems":
		return nbt.NewList(slotTags(p.Slots[slotEnder:], 0)...)
	case key == "Inventory" && apart:
		return nbt.NewList(slotTags(p.Slots[:slotFeet], 0)...)
	case key == "Inventory":
		return nbt.NewList(slices.Concat(slotTags(p.Slots[:slotFeet], 0), slotTags(worn[:4], 100), slotTags(worn[4:], -106))...)
	case key == "equipment" && apart:
		equipment := nbt.Compound{}
		for i, name := range []string{"feet", "legs", "chest", "head", "offhand"} {
			if worn[i].Count > 0 {
				equipment[name] = worn[i].tag()
			}
		}
		if len(equipment) > 0 {
			return equipment
		}
	}
	return nil
}

// slotTags lists the slots that hold something, numbered from first.
func slotTags(slots []stack, first int) (items []nbt.Tag) {
	for i, st := range slots {
		if st.Count > 0 {
			c := st.tag()
			c["Slot"], items = nbt.Byte(first+i), append(items, c)
		}
	}
	return items
}

// effectsTag leaves out an amplifier of 0, as the game does.
func (p *player) effectsTag() nbt.Tag {
	list := nbt.NewList()
	for which, runs := range p.Effects {
		if len(runs) == 0 {
			continue
		}
		c := nbt.Compound{"id": nbt.String("minecraft:" + effectNames[which]), "duration": nbt.Int(runs[0].Ticks)}
		if runs[0].Amplifier > 0 {
			c["amplifier"] = nbt.Byte(runs[0].Amplifier)
		}
		if runs[0].Hidden {
			c["show_particles"] = nbt.Byte(0)
		}
		list.Items = append(list.Items, c)
	}
	if len(list.Items) == 0 {
		return nil
	}
	return list
}
