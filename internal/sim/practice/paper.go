package practice

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"chessuhc/internal/sim/practice/syntax"
)

// foliaLacks are the commands that Folia takes out, as far as they are modelled or known here.
const foliaLacks = "clone data datapack debug function item loot reload scoreboard trigger"

func (o Options) flavour() string {
	switch {
	case o.Folia:
		return "folia"
	case o.Paper:
		return "paper"
	}
	return "vanilla"
}

// bukkitSettings is what Paper reads in spigot.yml. On vanilla it is zero.
type bukkitSettings struct {
	logCommands    bool
	spamExclusions []string
}

func (b bukkitSettings) exempts(line string) bool {
	return slices.ContainsFunc(b.spamExclusions, func(prefix string) bool { return strings.HasPrefix(line, prefix) })
}

// spigotDefaults is the part of a new spigot.yml that matters here. Builds before 1.21.4 have no switch for the exclusions.
func spigotDefaults(v version) string {
	return "commands:\n  log: true\n  spam-exclusions:\n  - /skill\n" + v.from("1.21.4", "  enable-spam-exclusions: false\n", "")
}

// readContainer returns the folder in which bukkit.yml puts the worlds.
func readContainer(dir string) (string, error) {
	var file struct {
		Settings struct {
			Container string `yaml:"world-container"`
		}
	}
	err := readYAML(filepath.Join(dir, "bukkit.yml"), "settings:\n  allow-end: true\n", &file)
	return file.Settings.Container, err
}

func (b *bukkitSettings) readSpigot(dir string, v version) error {
	var file struct {
		Commands struct {
			Log        bool
			Exclusions []string `yaml:"spam-exclusions"`
			Enabled    bool     `yaml:"enable-spam-exclusions"`
		}
	}
	// Where the switch is missing, Paper turns it on for a list that the host has edited.
	file.Commands.Log, file.Commands.Enabled = true, true
	err := readYAML(filepath.Join(dir, "spigot.yml"), spigotDefaults(v), &file)
	if b.logCommands = file.Commands.Log; file.Commands.Enabled || !v.since("1.21.4") {
		b.spamExclusions = file.Commands.Exclusions
	}
	return err
}

// readYAML first writes the defaults if there is no such file.
func readYAML(path, defaults string, v any) error {
	data, err := readOrCreate(path, []byte(defaults))
	if err == nil {
		err = yaml.Unmarshal(data, v)
	}
	if err != nil {
		return fmt.Errorf("read %s: %w", path, err)
	}
	return nil
}

// setUpPaper does what Paper does to its folder at each start. Until 26.2 that includes writing a pack for plugins.
func (s *Server) setUpPaper() error {
	if !s.options.Paper {
		return nil
	}
	err := s.settings.bukkit.readSpigot(s.dir, s.version)
	if err != nil || s.version.since("26.2") {
		return err
	}
	formats := s.version.from("1.21.9", `"min_format":%[1]d,"max_format":%[1]d`, `"pack_format":%d`)
	meta := fmt.Appendf(nil, `{"pack":{"description":"For plugins",`+formats+"}}\n", s.version.pack)
	return replaceFile(s.worldPath("datapacks", "bukkit", "pack.mcmeta"), meta)
}

// bukkit does what Paper does to a command before the vanilla parser sees it.
// It reports false if Paper answers the command itself.
func (s *Server) bukkit(from *sender, line string) (string, bool) {
	if strings.TrimSpace(line) == "" {
		return "", false
	}
	if s.version.since("1.21.6") {
		line = strings.TrimPrefix(line, "/")
	} else {
		line = strings.Join(slices.DeleteFunc(strings.Split(line, " "), func(word string) bool { return word == "" }), " ")
	}
	switch verb, _, _ := strings.Cut(line, " "); {
	case verb == "version":
		s.reply(from, s.paperVersion())
	case verb == "reload" && !s.version.since("1.21.7"):
		s.reply(from, "§cAre you sure you wish to reload your server? If so, type §e/reload confirm\n")
	default:
		return line, true
	}
	return "", false
}

// versionTicks is how long Paper trusts what it has found out about its build.
const versionTicks = 12 * 60 * 20

func (s *Server) paperVersion() string {
	if s.clock >= s.versionUntil {
		s.versionUntil = s.clock + versionTicks
		return "§f§oChecking version, please wait...\n"
	}
	return fmt.Sprintf("§fThis server is running %s version %s-practice\n", titled(s.options.flavour()), s.version.id)
}

// SetClockAhead puts the game time of the Nether or the End ahead of the overworld's, or behind it.
// Only Paper has a clock for each world.
func (s *Server) SetClockAhead(dimension string, ticks int) error {
	s.lock()
	defer s.unlock()
	dim := slices.Index(dimensionIDs, syntax.Qualify(dimension))
	if dim <= overworld || !s.options.Paper {
		return fmt.Errorf("%s has no clock of its own on %s", dimension, s.options.flavour())
	}
	s.Ahead[dim] = ticks
	return nil
}

// SetPluginScoreboards acts as a Paper plugin that shows each player a scoreboard of their own, as
// sidebar and tab list plugins do. Commands still see their teams, but those do not stop friendly fire.
func (s *Server) SetPluginScoreboards(on bool) error {
	s.lock()
	defer s.unlock()
	if !s.options.Paper {
		return errors.New("a vanilla server has no plugins")
	}
	s.ownBoards = on
	return nil
}
