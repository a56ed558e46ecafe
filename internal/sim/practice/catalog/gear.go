package catalog

// Gear is what an item does in a fight. It is zero for most.
type Gear struct {
	Damage, Speed     float64 // added to the attributes, from the main hand
	Spear             bool
	Slot              int // in which armour counts, from the feet up
	Armour, Toughness float64
	Durability        int
}

// GearOf looks up a namespaced item.
func GearOf(item string) Gear { return gear[item] }

var gear = func() map[string]Gear {
	all := map[string]Gear{
		"minecraft:trident":       {Damage: 8, Speed: -2.9, Durability: 250},
		"minecraft:mace":          {Damage: 5, Speed: -3.4, Durability: 500},
		"minecraft:bow":           {Durability: 384},
		"minecraft:turtle_helmet": {Slot: 3, Armour: 2, Durability: 275},
	}
	for material, m := range toolRows {
		for kind, g := range map[string]Gear{
			"sword": {Damage: 3 + m.bonus, Speed: -2.4}, "axe": {Damage: m.axe, Speed: m.axeSpeed},
			"pickaxe": {Damage: 1 + m.bonus, Speed: -2.8}, "shovel": {Damage: 1.5 + m.bonus, Speed: -3},
			"hoe": {Speed: min(0, m.bonus-3)}, "spear": {Damage: m.bonus, Speed: 1/m.jab - 4, Spear: true},
		} {
			g.Durability = m.durability
			all["minecraft:"+material+"_"+kind] = g
		}
	}
	for material, m := range armourRows {
		for slot, piece := range []string{"boots", "leggings", "chestplate", "helmet"} {
			all["minecraft:"+material+"_"+piece] = Gear{
				Slot: slot, Armour: m.points[slot], Toughness: m.toughness, Durability: m.durability * []int{13, 15, 16, 11}[slot],
			}
		}
	}
	return all
}()

var toolRows = map[string]struct {
	bonus, axe, axeSpeed float64
	jab                  float64 // a spear's, in seconds
	durability           int
}{
	"wooden": {0, 6, -3.2, 0.65, 59}, "golden": {0, 6, -3, 0.95, 32}, "stone": {1, 8, -3.2, 0.75, 131},
	"copper": {1, 8, -3.2, 0.85, 190}, "iron": {2, 8, -3.1, 0.95, 250}, "diamond": {3, 8, -3, 1.05, 1561},
	"netherite": {4, 9, -3, 1.15, 2031},
}

var armourRows = map[string]struct {
	points     [4]float64
	toughness  float64
	durability int
}{
	"leather": {[4]float64{1, 2, 3, 1}, 0, 5}, "golden": {[4]float64{1, 3, 5, 2}, 0, 7}, "copper": {[4]float64{1, 3, 4, 2}, 0, 11},
	"chainmail": {[4]float64{1, 4, 5, 2}, 0, 15}, "iron": {[4]float64{2, 5, 6, 2}, 0, 15},
	"diamond": {[4]float64{3, 6, 8, 3}, 2, 33}, "netherite": {[4]float64{3, 6, 8, 3}, 3, 37},
}
