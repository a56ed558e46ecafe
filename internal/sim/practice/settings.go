package practice

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/magiconair/properties"
)

// settings is what the server reads in server.properties, and Paper in its own files.
type settings struct {
	level, password, difficulty string
	world                       string // the world's folder
	mode                        gameMode
	bukkit                      bukkitSettings

	rcon, broadcastRCON, pvp, hardcore, forceMode, online bool
	whitelist, whitelistUnset                             bool

	port, maxPlayers, pauseSeconds, functionLevel, opLevel int
	viewDistance, simulationDistance                       int
	commandSpam, chatSpam                                  int // seconds
}

func readSettings(dir string, options Options) (settings, error) {
	path := filepath.Join(dir, "server.properties")
	data, err := readOrCreate(path, defaultProperties(options))
	if err != nil {
		return settings{}, err
	}
	loader := properties.Loader{Encoding: properties.UTF8, DisableExpansion: true}
	if !utf8.Valid(data) {
		loader.Encoding = properties.ISO_8859_1
	}
	p, err := loader.LoadBytes(data)
	if err != nil {
		return settings{}, fmt.Errorf("%s: %w", path, err)
	}
	for key, value := range options.Properties {
		p.MustSet(key, value) // it fails only on expansion, which is off
	}
	// Java takes nothing but "true" for true.
	flag := func(key, preset string) bool { return strings.EqualFold(p.GetString(key, preset), "true") }
	pause, container := 60, ""
	if options.Paper {
		pause = -1
		container, err = readContainer(dir)
	}
	if !filepath.IsAbs(container) {
		container = filepath.Join(dir, container)
	}
	level := p.GetString("level-name", "world")
	return settings{
		level:              level,
		world:              filepath.Join(container, level),
		whitelist:          flag("white-list", "false"),
		whitelistUnset:     p.GetString("white-list", "") == "",
		password:           p.GetString("rcon.password", ""),
		difficulty:         p.GetString("difficulty", "easy"),
		mode:               gameMode(max(0, slices.Index(modeNames, p.GetString("gamemode", "survival")))),
		rcon:               flag("enable-rcon", "false"),
		broadcastRCON:      flag("broadcast-rcon-to-ops", "true"),
		pvp:                flag("pvp", "true"),
		hardcore:           flag("hardcore", "false"),
		forceMode:          flag("force-gamemode", "false"),
		online:             flag("online-mode", "true"),
		port:               p.GetInt("rcon.port", 25575),
		maxPlayers:         p.GetInt("max-players", 20),
		pauseSeconds:       p.GetInt("pause-when-empty-seconds", pause),
		functionLevel:      p.GetInt("function-permission-level", 2),
		opLevel:            p.GetInt("op-permission-level", 4),
		viewDistance:       p.GetInt("view-distance", 10),
		simulationDistance: p.GetInt("simulation-distance", 10),
		commandSpam:        p.GetInt("command-spam-threshold-seconds", 10),
		chatSpam:           p.GetInt("chat-spam-threshold-seconds", 10),
	}, err
}

func readOrCreate(path string, defaults []byte) ([]byte, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return defaults, os.WriteFile(path, defaults, 0o600)
	}
	return data, err
}

// defaultProperties differs from vanilla's in that RCON is on and there is room for a crowd.
func defaultProperties(options Options) []byte {
	values := map[string]string{
		"enable-rcon": "true", "rcon.port": "25575", "rcon.password": rand.Text(), "server-ip": "127.0.0.1",
		"broadcast-rcon-to-ops": "true", "level-name": "world", "max-players": "500", "gamemode": "survival",
	}
	order, known := releaseOrder[options.Version]
	values["white-list"] = strconv.FormatBool(!known || order >= releaseOrder["26.3"])
	maps.Copy(values, options.Properties)
	text := []byte("#Minecraft server properties\n")
	for _, key := range slices.Sorted(maps.Keys(values)) {
		text = fmt.Appendf(text, "%s=%s\n", key, strings.ReplaceAll(values[key], `\`, `\\`))
	}
	return text
}

// setProperty changes one line of server.properties, or adds it.
func setProperty(dir, key, value string) error {
	path := filepath.Join(dir, "server.properties")
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	data = regexp.MustCompile(`(?m)^`+key+`[=: ].*\n?`).ReplaceAll(data, nil)
	return os.WriteFile(path, fmt.Appendf(nil, "%s\n%s=%s\n", bytes.TrimRight(data, "\r\n"), key, value), 0o600)
}

// operator is an entry of ops.json.
type operator struct {
	UUID     string `json:"uuid"`
	Name     string `json:"name"`
	Level    int    `json:"level"`
	Bypasses bool   `json:"bypassesPlayerLimit"`
}

func (s *Server) saveOperators() {
	s.keep(writeJSON(filepath.Join(s.dir, "ops.json"), append([]operator{}, s.ops...)))
}

// operator finds an entry by UUID, as the game does. It returns nil for an ordinary player.
func (s *Server) operator(id uuid) *operator {
	for i, op := range s.ops {
		if listed, ok := parseUUID(op.UUID); ok && listed == id {
			return &s.ops[i]
		}
	}
	return nil
}

// readJSON leaves v alone if there is no such file.
func readJSON(path string, v any) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		err = json.Unmarshal(data, v)
	}
	if err != nil {
		return fmt.Errorf("read %s: %w", path, err)
	}
	return nil
}

func writeJSON(path string, v any) error {
	data, err := json.Marshal(v)
	if err != nil {
		return err
	}
	return replaceFile(path, data)
}

// replaceFile never leaves half a file, even if the process is killed.
func replaceFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", data, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
