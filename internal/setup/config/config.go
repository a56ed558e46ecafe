// Package config turns a host's folder into the settings in force: config.yaml,
// the card files in cards/ and the structure files in structures/. It also
// watches that folder, and writes single settings back without disturbing the
// rest of the file.
//
// A Config is whole and valid, or it does not exist, and nothing changes it
// afterwards. Deciding which changes must wait for the next game is left to
// the caller.
package config

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/world"
	"chessuhc/internal/world/terrain"
)

// The folders beside the config file.
const (
	CardsFolder      = "cards"
	StructuresFolder = "structures"
)

// Config is everything in force. Treat it, and all it points to, as read-only.
type Config struct {
	Path string // of the file, absolute; from Parse, the name given
	Dir  string // the folder that holds it and the daemon's state; empty from Parse

	Language string   // lang.English or lang.French
	Admins   []string // names as the host typed them; see IsAdmin
	Server   Server
	RCON     RCON
	Web      Web
	Overlay  Overlay
	Discord  Discord
	Season   api.Season
	Game     Game
	World    World
	Centre   terrain.Origin // of the next board

	Rules      *director.Rules // with the compiled cards
	CardFiles  []cards.File    // the host's own, from which Rules.Cards was compiled
	Structures []Structure     // the built-in ones, then the host's by id

	Warnings []string // what was skipped, such as a bad structure file; see also Skipped

	// Both hold the secrets. Behind pointers, printing a Config does not show them.
	source  *source
	presets []string // the files in their folder
	written *layered
}

// Structure is a structure that can be placed, with its settings. Its Name is in the config's language.
type Structure struct {
	api.Structure
	Template *world.Template
}

// IsAdmin reports whether a player is listed in admins, in any letter case.
func (c *Config) IsAdmin(name string) bool {
	return slices.ContainsFunc(c.Admins, func(admin string) bool { return strings.EqualFold(admin, name) })
}

// Same reports whether two configs were read from the same config, cards and structures.
// It does not look at what they took from the server's folder: see ReadRCON.
func (c *Config) Same(other *Config) bool { return c.source.digest() == other.source.digest() }

// Older reports whether c shows the files as they were before other was read or written.
func (c *Config) Older(other *Config) bool { return c.source.at.Before(other.source.at) }

// IsEmpty reports whether the file sets nothing, as when a save has failed.
func (c *Config) IsEmpty() bool { return c.source.isEmpty() }

// Server says where the Minecraft server's files are.
type Server struct {
	Dir       string     // absolute; empty when they are out of reach, as on a rented server
	World     string     // absolute; empty unless the host gave one: see WorldDir
	Log       string     // absolute; empty for none
	Minecraft mc.Version // its ID is empty unless the host gave one
}

// RCON says how to reach the server.
type RCON struct {
	Address  string // host:port, never empty
	Password Secret // empty when none was found
}

// Secret is a string that hides from fmt, slog and JSON. Convert it to use it.
type Secret string

const hidden = "(hidden)"

func (Secret) String() string { return hidden }

// GoString hides the secret from %#v.
func (s Secret) GoString() string { return s.String() }

// MarshalText hides the secret from encoders.
func (s Secret) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// Web is the dashboard's settings.
type Web struct {
	Listen string // host:port
}

// Overlay is the settings of the page for streams.
type Overlay struct {
	Delay time.Duration // of its secrets
}

// Game is the options that the server carries out, and so are not in the Rules.
type Game struct {
	SecretKillers   bool
	ModernCombat    bool
	AlwaysDay       bool
	EnchantmentCaps map[string]int // highest level by id with its namespace; 0 bans it
}

// World is how the board is prepared.
type World struct {
	Pregenerate           bool
	Paint                 bool
	LightBiome, DarkBiome string // with their namespace
}

// Folder returns the daemon's folder for the config file at path. It reads
// nothing, so host commands find the daemon even while the file is broken.
func Folder(path string) (string, error) { return filepath.Abs(filepath.Dir(path)) }
