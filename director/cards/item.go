package cards

import (
	"regexp"
	"slices"
	"strings"

	"chessuhc/internal/files/yamlfile"
)

// Item is a stack of items to give.
type Item struct {
	ID           string         `json:"item"` // with its namespace, such as "minecraft:bow"
	Count        int            `json:"count"`
	Enchantments map[string]int `json:"enchantments,omitempty"` // by id with its namespace; stored ones on a book
}

var resourceID = regexp.MustCompile(`^([a-z0-9_.-]{1,64}:)?[a-z0-9_./-]{1,64}$`)

// enchantments are vanilla's. Any other is accepted when written with its namespace.
var enchantments = strings.Fields(`aqua_affinity bane_of_arthropods binding_curse blast_protection breach channeling
	density depth_strider efficiency feather_falling fire_aspect fire_protection flame fortune frost_walker impaling
	infinity knockback looting loyalty luck_of_the_sea lunge lure mending multishot piercing power projectile_protection
	protection punch quick_charge respiration riptide sharpness silk_touch smite soul_speed sweeping_edge swift_sneak
	thorns unbreaking vanishing_curse wind_burst`)

func (spec *itemSpec) item() Item {
	at := spec.At
	if at.IsMap() {
		at = at.Key("item")
	}
	item := Item{Count: valueOr(spec.Count, 1)}
	if at.Exists() {
		item.ID = resource(at, "golden_apple")
	}
	for _, pair := range spec.At.Key("enchantments").Pairs() {
		name := pair.Key.Text()
		if !strings.Contains(name, ":") && !slices.Contains(enchantments, yamlfile.Fold(name)) {
			pair.Key.Errorf("no enchantment named %s%s", yamlfile.Quote(name), yamlfile.Hint(name, enchantments))
		}
		if item.Enchantments == nil {
			item.Enchantments = map[string]int{}
		}
		item.Enchantments[resource(pair.Key, "sharpness")] = spec.Enchantments[name]
	}
	return item
}

// resource returns a Minecraft id with its namespace. It ends up in a command,
// so nothing else may pass.
func resource(at yamlfile.Value, example string) string {
	id := strings.ToLower(at.Text())
	if !strings.Contains(id, ":") {
		id = "minecraft:" + yamlfile.Fold(id)
	}
	if !resourceID.MatchString(id) {
		at.Errorf("%s is not a Minecraft id; write it as %s", yamlfile.Quote(at.Text()), example)
	}
	return id
}
