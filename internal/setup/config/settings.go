package config

import (
	"reflect"
	"slices"
	"strings"

	"chessuhc/internal/api"
	"chessuhc/internal/files/yamlfile"
)

type duration = yamlfile.Duration

// settings is config.yaml as it is written. The schema and the reference in
// docs/configuration.md are generated from its tags; the defaults are in config.yaml.
type settings struct {
	Language    string         `yaml:"language" enum:"en,fr" doc:"The language of the console, and of players who have not chosen their own."`
	Admins      []string       `yaml:"admins" doc:"Who may open the admin panel, besides ops of level 2 and up."`
	Composition map[string]int `yaml:"composition" min:"0" max:"500" doc:"How many players get each role, by role id or French name."`

	Game struct {
		Episode           duration            `yaml:"episode" min:"1s" doc:"The length of an episode. Each new one recharges the powers."`
		RevealEvery       duration            `yaml:"reveal_every" doc:"How often a random player's role and square are announced; 0 for never."`
		ScoutingFrom      duration            `yaml:"scouting_from" doc:"When players can start asking for another player's square."`
		LandingImmunity   duration            `yaml:"landing_immunity" doc:"How long nothing hurts after the deal."`
		PvPDelay          duration            `yaml:"pvp_delay" doc:"Players cannot hurt each other before this time."`
		FallGrace         duration            `yaml:"fall_grace" doc:"How long a player moved by a power takes no fall damage."`
		PublicComposition bool                `yaml:"public_composition" doc:"Tell everyone which roles are in the game."`
		KickCaptured      bool                `yaml:"kick_captured" doc:"Disconnect the captured, who otherwise spectate."`
		PowerItem         bool                `yaml:"power_item" doc:"Give every player the same item, whose right click uses their power. The /trigger commands work either way."`
		ShowEffects       bool                `yaml:"show_effects" doc:"Show players their own strength, speed and resistance on the HUD and the role card, and on the HUD the time left on their powers, within its last 20 minutes."`
		ModernCombat      bool                `yaml:"modern_combat" doc:"Keep the attack cooldown and the sweep, which 1.8-style combat removes."`
		AlwaysDay         bool                `yaml:"always_day" doc:"Keep it day for the whole game, which otherwise starts at morning and has its nights."`
		SecretKillers     bool                `yaml:"secret_killers" doc:"Hide Minecraft's death messages, which name the killer and give away the Ace's first death. They leave the log too."`
		EnchantmentCaps   map[enchantment]int `yaml:"enchantment_caps" min:"0" max:"255" doc:"The highest level allowed of each enchantment; 0 bans it. The Bishop's book is exempt."`
	} `yaml:"game" doc:"The pace of a game, and its options."`

	Board struct {
		Square int    `yaml:"square" min:"8" max:"2000" doc:"The side of one of the 8 x 8 squares, in blocks. A change waits for the next game."`
		Center centre `yaml:"center" doc:"The x and z of the board's middle, as [0, 0]. A change waits for the next game; rematch --fresh moves it on."`
	} `yaml:"board" doc:"The map."`

	Border struct {
		ShrinkFrom duration `yaml:"shrink_from" doc:"When the border starts to close in; 0 for never."`
		ShrinkOver duration `yaml:"shrink_over" min:"1s" doc:"How long the border takes to close in."`
		ShrinkTo   int      `yaml:"shrink_to" min:"8" max:"16000" doc:"The border's final width, in blocks."`
	} `yaml:"border" doc:"The world border around the board."`

	Duel struct {
		Limit   duration `yaml:"limit" min:"1s" doc:"After this long, both duellists return at no cost."`
		Absence duration `yaml:"absence" min:"1s" doc:"Being offline this long in a duel counts as fleeing."`
	} `yaml:"duel" doc:"The Queen's duel."`

	Absence struct {
		Limit        duration `yaml:"limit" min:"1s" doc:"How long a player may be offline, in all per game, before being captured."`
		InCombat     duration `yaml:"in_combat" min:"1s" doc:"The same limit for a player who leaves just after being hit."`
		CombatWindow duration `yaml:"combat_window" doc:"How recent that hit must be."`
	} `yaml:"absence" doc:"Players who disconnect."`

	Kit       []kitItem `yaml:"kit" doc:"What every player starts with. Armour is put on."`
	KitLevels int       `yaml:"kit_levels" min:"0" max:"21000" doc:"The experience levels that every player starts with."`

	World struct {
		Pregenerate bool   `yaml:"pregenerate" doc:"Generate the board's chunks while players wait in the lobby."`
		Paint       bool   `yaml:"paint" doc:"Show the squares by giving them two biomes. The world keeps them."`
		LightBiome  gameID `yaml:"light_biome" doc:"The biome painted on light squares."`
		DarkBiome   gameID `yaml:"dark_biome" doc:"The biome painted on dark squares."`
	} `yaml:"world" doc:"How the ground is prepared."`

	Structures map[string]structureSettings `yaml:"structures" doc:"Each structure's settings, by id. What is left out keeps that structure's default."`

	Season struct {
		Points struct {
			Game     int `yaml:"game" min:"0" max:"1000" doc:"The points for playing a game."`
			Win      int `yaml:"win" min:"0" max:"1000" doc:"The points for winning one, captured or not."`
			Capture  int `yaml:"capture" min:"0" max:"1000" doc:"The points for each capture."`
			Survival int `yaml:"survival" min:"0" max:"1000" doc:"The points for being alive at the end."`
		} `yaml:"points" doc:"The scale. A change applies to past games too."`
		From         api.Day  `yaml:"from" doc:"The season's first day, such as 2026-09-01; empty for no limit."`
		To           api.Day  `yaml:"to" doc:"Its last day; empty for no limit."`
		Exclude      []string `yaml:"exclude" doc:"The ids of the games that do not count."`
		CountStopped bool     `yaml:"count_stopped" doc:"Count a game that the host stopped, as one that nobody won."`
	} `yaml:"season" doc:"The table of the finished games."`

	Overlay struct {
		Delay duration `yaml:"delay" max:"30m" doc:"How far behind the overlay with secrets runs, in time played. The players are told."`
	} `yaml:"overlay" doc:"The page for OBS."`

	Discord struct {
		Webhook string `yaml:"webhook,omitempty" secret:"true" doc:"The address of a webhook, to which each game's result is posted. It is a secret. Empty posts nothing."`
		Feed    bool   `yaml:"feed" doc:"Also post what is announced to every player, as it happens."`
	} `yaml:"discord" doc:"Results in a Discord channel."`

	Server struct {
		Dir       string `yaml:"dir" doc:"The folder that holds server.properties. auto tries the one above this file's, then this file's own; none or empty is for a rented server."`
		World     string `yaml:"world" doc:"The world's folder. auto goes by level-name and by world-container in bukkit.yml; give it if the server is started with --universe or --world."`
		Log       string `yaml:"log" doc:"The server's log. auto is logs/latest.log in server.dir; none or empty does without."`
		Minecraft string `yaml:"minecraft" doc:"The server's version, such as 1.21.8, for when it cannot be detected."`
	} `yaml:"server" doc:"Where the Minecraft server's files are."`

	RCON struct {
		Address      string `yaml:"address" doc:"The host and port of RCON. Empty takes them from server.properties."`
		Password     string `yaml:"password,omitempty" secret:"true" doc:"The RCON password, read exactly as typed. Empty tries password_file, then server.properties."`
		PasswordFile string `yaml:"password_file" doc:"A file that holds the password and nothing else."`
	} `yaml:"rcon" doc:"How to reach the server."`

	Web struct {
		Listen string `yaml:"listen" doc:"The dashboard's address. Port 0 picks a free one."`
	} `yaml:"web" doc:"The dashboard and its API."`
}

type kitItem struct {
	Item         gameID              `yaml:"item" required:"true" doc:"The item's id, such as golden_apple."`
	Count        *int                `yaml:"count" min:"1" max:"2304" doc:"How many; 1 if left out."`
	Enchantments map[enchantment]int `yaml:"enchantments,omitempty" min:"1" max:"255" doc:"Levels by enchantment."`
}

type structureSettings struct {
	Enabled  *bool `yaml:"enabled" doc:"Place it at the deal. A host's own structure is off until this is set."`
	Count    *int  `yaml:"count" min:"0" max:"16" doc:"How many are placed."`
	Announce *bool `yaml:"announce" doc:"Tell everyone the square of each."`
	Draws    struct {
		Min *int `yaml:"min" min:"0" max:"27" doc:"The fewest draws per chest."`
		Max *int `yaml:"max" min:"0" max:"27" doc:"The most draws per chest."`
	} `yaml:"draws" doc:"How many times each chest draws from the loot."`
	Loot *[]lootEntry `yaml:"loot" doc:"The loot table, which replaces the structure's own."`
}

type lootEntry struct {
	Item         gameID              `yaml:"item" required:"true" doc:"The item's id."`
	Min          *int                `yaml:"min" min:"1" max:"64" doc:"The fewest per draw; 1 if left out."`
	Max          *int                `yaml:"max" min:"1" max:"64" doc:"The most per draw; min if left out."`
	Weight       *int                `yaml:"weight" min:"1" max:"1000" doc:"Its share of the draws, against the other weights; 1 if left out."`
	Enchantments map[enchantment]int `yaml:"enchantments,omitempty" min:"1" max:"255" doc:"Levels by enchantment."`
}

// setting is a key that one layer sets whole: a single value, a list or a map.
type setting struct {
	name  string // such as "game.episode"
	field reflect.StructField
}

var allSettings = settingsOf(reflect.TypeFor[settings](), "", nil)

func settingsOf(t reflect.Type, prefix string, index []int) []setting {
	var all []setting
	for i := range t.NumField() {
		field := t.Field(i)
		field.Index = slices.Concat(index, field.Index)
		name, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if field.Type.Kind() == reflect.Struct {
			all = append(all, settingsOf(field.Type, prefix+name+".", field.Index)...)
		} else {
			all = append(all, setting{prefix + name, field})
		}
	}
	return all
}

func (k setting) path() []string { return strings.Split(k.name, ".") }

func (k setting) in(s *settings) reflect.Value {
	return reflect.ValueOf(s).Elem().FieldByIndex(k.field.Index)
}

// isSecret reports whether the value may never be shown, nor copied to another file.
func (k setting) isSecret() bool { return k.field.Tag.Get("secret") == "true" }

func (k setting) same(a, b *settings) bool {
	return reflect.DeepEqual(k.in(a).Interface(), k.in(b).Interface())
}

func (k setting) isCollection() bool {
	return k.field.Type.Kind() == reflect.Map || k.field.Type.Kind() == reflect.Slice
}

// or returns an optional setting, or what holds when it is left out.
func or[T any](given *T, otherwise T) T {
	if given == nil {
		return otherwise
	}
	return *given
}
