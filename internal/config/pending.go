package config

import (
	"context"
	"errors"

	"chessuhc/director/cards"
	"chessuhc/internal/api"
)

var errPending = errors.New("config: not written yet")

// Structure is a structure that can be placed, with its settings.
type Structure struct {
	api.Structure
}

// Load reads the config file at path, the folders beside it and the environment.
// Mistakes in the files come back together, as yamlfile.Problems.
func Load(path string) (*Config, error) { return nil, errPending }

// Parse is Load without the disk or the environment. Name is for messages.
func Parse(name string, data []byte, cardFiles []cards.File) (*Config, error) {
	return nil, errPending
}

// WithCards returns the same settings with other card files, such as those of a running game.
func (c *Config) WithCards(files []cards.File) (*Config, error) { return nil, errPending }

// IsAdmin reports whether a player is listed in admins, in any letter case.
func (c *Config) IsAdmin(name string) bool { return false }

// Same reports whether two configs were read from the same bytes.
func (c *Config) Same(other *Config) bool { return c == other }

// Lines returns an error of this package as one line per problem.
func Lines(err error) []string { return []string{err.Error()} }

// Change is the outcome of a save: a whole new Config, or why there is none.
type Change struct {
	Config *Config
	Err    error
}

// Watch reports each change to the files that from was loaded from, write-backs
// included. It closes the channel once ctx ends.
func Watch(ctx context.Context, from *Config) <-chan Change { return nil }

// SetComposition replaces the composition in the file at path.
func SetComposition(path string, counts map[string]int) (*Config, error) { return nil, errPending }

// SetCount sets one role's count in the file at path; 0 removes the role.
func SetCount(path, role string, n int) (*Config, error) { return nil, errPending }

// SetStructure writes those of a structure's settings that differ from the ones in force.
func SetStructure(path string, s api.Structure) (*Config, error) { return nil, errPending }
