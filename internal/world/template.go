// Package world owns the structures of a game: the built-in ones, a host's own
// structure-block files, their settings and their loot.
//
// It talks to no server. Package terrain puts structures and players on the
// ground, and package worldgen writes world-generation packs.
package world

import (
	"fmt"

	"chessuhc/internal/minecraft/mc"
)

// Pos is a block position, or a size in blocks.
type Pos struct {
	X int `json:"x"`
	Y int `json:"y"`
	Z int `json:"z"`
}

// Plus returns p moved by d.
func (p Pos) Plus(d Pos) Pos { return Pos{p.X + d.X, p.Y + d.Y, p.Z + d.Z} }

// String spells the position as a command does.
func (p Pos) String() string { return fmt.Sprintf("%d %d %d", p.X, p.Y, p.Z) }

// Container is a chest, one half of a double chest, or a barrel.
type Container struct {
	At       Pos  `json:"at"`                 // from the template's lowest corner
	Optional bool `json:"optional,omitempty"` // only some of the template's palettes put one here
}

// Template is a building. Templates are shared: treat one as read-only.
type Template struct {
	ID          string // lower-case letters, digits and underscores
	File        string // the name of the host's file; empty for a built-in one
	BuiltIn     bool
	Size        Pos
	Sink        int // how many of the lowest layers go under the ground
	Containers  []Container
	HasEntities bool
	DataVersion int
	NBT         []byte // gzip, with every container empty

	names    map[string]string // by language
	defaults Settings
}

// Name returns what players call the building in a language, or else in English.
func (t *Template) Name(language string) string {
	if name, ok := t.names[language]; ok {
		return name
	}
	return t.names["en"]
}

// Defaults returns a copy of the settings that hold until the host changes them.
func (t *Template) Defaults() Settings { return t.defaults.Clone() }

// CheckVersion returns a *FileError if a Minecraft newer than server saved the
// template: the game upgrades old files, but never the other way.
func (t *Template) CheckVersion(server mc.Version) error {
	// An untested server is newer than its DataVersion says, by an unknown amount.
	if t.DataVersion <= server.DataVersion || (server.Untested && server.DataVersion == mc.Newest().DataVersion) {
		return nil
	}
	saved := "a Minecraft newer than " + mc.Newest().ID
	for _, v := range mc.Releases() {
		if v.DataVersion >= t.DataVersion {
			saved = "Minecraft " + v.ID
			break
		}
	}
	return &FileError{t.File, fmt.Errorf("it was saved by %s and the server runs %s; save it again in %[2]s, or upgrade the server", saved, server)}
}

// Structure is a template with the settings in force.
type Structure struct {
	*Template
	Settings Settings
}

// FileError says why one of the host's files was refused.
type FileError struct {
	File string // the name alone
	Err  error
}

func (e *FileError) Error() string { return e.File + ": " + e.Err.Error() }
func (e *FileError) Unwrap() error { return e.Err }
