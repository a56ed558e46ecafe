package config

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chessuhc/internal/files/yamlfile"
	"chessuhc/internal/minecraft/mc"
)

const vanilla = "minecraft:"

// gameID is the id of an item or a biome, with its namespace. Only a server
// knows whether it exists.
type gameID string

var idPattern = regexp.MustCompile(`^([a-z0-9_.-]{1,64}:)?[a-z0-9_./-]{1,100}$`)

// UnmarshalText also reads "Golden Apple".
func (id *gameID) UnmarshalText(text []byte) error {
	plain := strings.Join(strings.Fields(strings.ToLower(string(text))), "_")
	if !idPattern.MatchString(plain) || strings.Contains(plain, ":_") {
		return fmt.Errorf("%s is not a Minecraft id; write the English one, such as golden_apple or minecraft:plains", yamlfile.Quote(string(text)))
	}
	*id = gameID(mc.Qualify(plain))
	return nil
}

// enchantment is an enchantment's id, with its namespace.
type enchantment string

// A misspelt cap would silently cap nothing, so a bare id must be one of these.
var enchantments = strings.Fields(`aqua_affinity bane_of_arthropods binding_curse blast_protection breach
	channeling density depth_strider efficiency feather_falling fire_aspect fire_protection flame fortune
	frost_walker impaling infinity knockback looting loyalty luck_of_the_sea lunge lure mending multishot
	piercing power projectile_protection protection punch quick_charge respiration riptide sharpness
	silk_touch smite soul_speed sweeping_edge swift_sneak thorns unbreaking vanishing_curse wind_burst`)

// UnmarshalText takes on trust an id with a namespace, which may be a mod's or a newer version's.
func (e *enchantment) UnmarshalText(text []byte) error {
	typed := string(text)
	if !strings.Contains(typed, ":") {
		if typed = yamlfile.Fold(typed); !slices.Contains(enchantments, typed) {
			hint := "; use its English id, such as sharpness, with a namespace if it is not vanilla's"
			if yamlfile.Closest(typed, enchantments) != "" {
				hint = yamlfile.Hint(typed, enchantments)
			}
			return fmt.Errorf("no enchantment named %s%s", yamlfile.Quote(string(text)), hint)
		}
	}
	return (*gameID)(e).UnmarshalText([]byte(typed))
}

// Enchantment reports whether a file may name an enchantment so, and if not, which one may be meant.
func Enchantment(id string) (known bool, meant string) {
	if new(enchantment).UnmarshalText([]byte(id)) == nil {
		return true, ""
	}
	return false, yamlfile.Closest(id, enchantments)
}

// levels converts a map of enchantments, and reports one that is spelt twice in it.
func levels(typed map[enchantment]int, at yamlfile.Value) map[string]int {
	var seen []enchantment
	for _, pair := range at.Pairs() {
		var id enchantment
		if id.UnmarshalText([]byte(pair.Key.Text())) == nil && slices.Contains(seen, id) {
			pair.Key.Errorf("%s is already set; keep one of the two", id)
		}
		seen = append(seen, id)
	}
	return rekey[string](typed)
}

// rekey returns nil for an empty map, so that equal settings compare equal.
func rekey[To, From ~string](from map[From]int) map[To]int {
	if len(from) == 0 {
		return nil
	}
	to := make(map[To]int, len(from))
	for id, level := range from {
		to[To(id)] = level
	}
	return to
}
