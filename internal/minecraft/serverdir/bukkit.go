package serverdir

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// worldContainer is the folder in which Paper keeps its worlds, or "" for the server's own.
func (s Server) worldContainer() string {
	var bukkit struct {
		Settings struct {
			Container string `yaml:"world-container"`
		}
	}
	s.readYAML("bukkit.yml", &bukkit)
	return bukkit.Settings.Container
}

// Spigot is what spigot.yml says of players' commands. The zero value means no such file.
type Spigot struct {
	Found        bool
	LogsCommands bool // commands.log
	ListsTrigger bool // commands.spam-exclusions covers /trigger
	IgnoresList  bool // commands.enable-spam-exclusions is false
}

// Spigot reads spigot.yml afresh. Paper and Purpur have that file too.
func (s Server) Spigot() Spigot {
	var file struct {
		Commands struct {
			Log        bool
			Exclusions []string `yaml:"spam-exclusions"`
			Enabled    bool     `yaml:"enable-spam-exclusions"`
		}
	}
	// With no key for it, both old builds and new ones heed a list that the host has changed.
	c := &file.Commands
	c.Log, c.Enabled = true, true
	if !s.readYAML("spigot.yml", &file) {
		return Spigot{}
	}
	// An entry covers each command that starts with it.
	covers := func(entry string) bool { return strings.HasPrefix("/trigger chess", entry) }
	return Spigot{Found: true, LogsCommands: c.Log, ListsTrigger: slices.ContainsFunc(c.Exclusions, covers), IgnoresList: !c.Enabled}
}

// readYAML reports whether the file is there. What cannot be parsed keeps
// its default, since the server cannot take a setting from it either.
func (s Server) readYAML(name string, into any) bool {
	data, err := os.ReadFile(filepath.Join(s.Dir, name))
	_ = yaml.Unmarshal(data, into)
	return err == nil && s.Dir != ""
}
