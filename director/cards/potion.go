package cards

import (
	"maps"
	"slices"
	"strings"

	"chessuhc/internal/files/yamlfile"
)

// potions are vanilla's effects that last, each with its name in French. Any other is
// accepted when written with its namespace.
var potions = map[string]string{
	"absorption": "absorption", "bad_omen": "mauvais présage", "blindness": "cécité",
	"breath_of_the_nautilus": "souffle du nautile", "conduit_power": "force de conduit", "darkness": "obscurité",
	"dolphins_grace": "grâce du dauphin", "fire_resistance": "résistance au feu", "glowing": "surbrillance",
	"haste": "célérité", "health_boost": "bonus de vie", "hero_of_the_village": "héros du village", "hunger": "faim",
	"infested": "infestation", "invisibility": "invisibilité", "jump_boost": "sauts améliorés", "levitation": "lévitation",
	"luck": "chance", "mining_fatigue": "fatigue", "nausea": "nausée", "night_vision": "vision nocturne",
	"oozing": "suintement", "poison": "poison", "raid_omen": "présage d'invasion", "regeneration": "régénération",
	"resistance": "résistance", "saturation": "saturation", "slow_falling": "chute lente", "slowness": "lenteur",
	"speed": "vitesse", "strength": "force", "trial_omen": "présage d'épreuve", "unluck": "malchance",
	"water_breathing": "apnée", "weakness": "faiblesse", "weaving": "tissage", "wind_charged": "charge de vent",
	"wither": "wither",
}

// potionKeywords are the effects that a keyword gives already.
var potionKeywords = map[string]string{"blindness": Blind, "glowing": Glowing}

// instantPotions cannot be held, and an action does what they would.
var instantPotions = map[string]Action{"instant_health": Heal, "instant_damage": Damage}

const vanilla = "minecraft:"

var potionOperand = operand{
	keys: []string{"level"},
	hint: ": a potion effect, such as night_vision",
	read: func(_ *draft, e *Effect, spec *effectSpec, _ setting) {
		at := spec.At.Key("value")
		name := yamlfile.Fold(strings.TrimPrefix(strings.ToLower(at.Text()), vanilla))
		switch {
		case instantPotions[name] != "":
			at.Errorf("%s does not last; use the action %s, with a number of hearts", name, instantPotions[name])
		case potions[name] == "" && !strings.Contains(at.Text(), ":"):
			at.Errorf("no potion effect named %s%s", yamlfile.Quote(at.Text()), yamlfile.Hint(name, slices.Sorted(maps.Keys(potions))))
		case potionKeywords[name] != "":
			e.Action, e.Keyword = AddKeyword, potionKeywords[name]
		default:
			e.Name, e.Amount = resource(at, "night_vision"), float64(valueOr(spec.Level, 1))
		}
	},
	say: func(_ summariser, e *Effect) any { return sayPotion(e.Name, int(e.Amount)) },
}

func sayPotion(id string, level int) Words {
	name := strings.TrimPrefix(id, vanilla)
	words := Words{"en": spaced(name)}
	if french := potions[name]; french != "" {
		words["fr"] = french
	}
	if level > 1 {
		return say("%s %d", "%s %d", words, level)
	}
	return words
}

var soundOperand = operand{
	hint: ": a Minecraft sound, such as block.bell.use",
	read: func(d *draft, e *Effect, spec *effectSpec, _ setting) {
		at := spec.At.Key("value")
		e.Name = resource(at, "block.bell.use")
		if strings.HasPrefix(e.Name, vanilla) && !strings.Contains(e.Name, ".") {
			d.warn(at, "Minecraft has no sound %s, so it is silent; write the whole id, as /playsound takes it: block.bell.use", yamlfile.Quote(at.Text()))
		}
	},
}
