package mc

import (
	"strings"
	"testing"
)

func TestAnUnknownVersionIsSpelledAsTheReleaseBeforeIt(t *testing.T) {
	for id, like := range map[string]int{"26.4": 121, "27.1.2": 121, "26.1.3": 101, "26.3-snapshot-9": 121} {
		if v, err := Parse(id); err != nil || !v.Untested || v.PackFormat != like || v.ID != id {
			t.Errorf("Parse(%q) = %+v, %v", id, v, err)
		}
	}
}

func TestOldAndMistypedVersionsAreRefusedByName(t *testing.T) {
	for _, id := range []string{"1.21", "1.20.4", "1.8.9", "latest", `26.1"}`} {
		if _, err := Parse(id); err == nil || !strings.Contains(err.Error(), strings.Trim(id, `"}`)) {
			t.Errorf("Parse(%q): %v", id, err)
		}
	}
}

func TestSpellingsChangeAtTheRightRelease(t *testing.T) {
	for id, want := range map[string]string{
		"1.21.1":  "minecraft:generic.max_health keepInventory  60 condition",
		"1.21.2":  "minecraft:max_health keepInventory  60 condition",
		"1.21.10": "minecraft:max_health keepInventory locatorBar 60 condition",
		"1.21.11": "minecraft:max_health keep_inventory locator_bar 60s condition",
		"26.3":    "minecraft:max_health keep_inventory locator_bar 60s type",
	} {
		v, _ := Parse(id)
		keep, _ := v.GameRule("keep_inventory")
		locator, _ := v.GameRule("locator_bar")
		if got := strings.Join([]string{v.Attribute("max_health"), keep, locator, v.BorderTime(60), v.ConditionKey()}, " "); got != want {
			t.Errorf("%s: got %q", id, got)
		}
	}
}
