// Package serverdir reads a Minecraft server's folder: its settings, its operators,
// where its world is and which version it runs. It never writes there.
package serverdir

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/magiconair/properties"
)

// PropertiesFile is the name of the server's settings file.
const PropertiesFile = "server.properties"

// Server is a server's folder, with its properties as they were at Open.
type Server struct {
	Dir        string
	Properties Properties
	// GivenWorld is the world's folder when the host has named it, as they
	// must for a server that is started with --universe or --world.
	GivenWorld string
}

// Open reads dir's server.properties. A missing file or folder is no error: a
// server that has never started has no properties, and so all the defaults.
func Open(dir string) (Server, error) {
	path := filepath.Join(dir, PropertiesFile)
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Server{Dir: dir}, err
	}
	props, err := ParseProperties(data)
	if err != nil {
		return Server{Dir: dir}, fmt.Errorf("%s: %w", path, err)
	}
	return Server{Dir: dir, Properties: props}, nil
}

// World is the path of the world's folder, which may not exist yet.
func (s Server) World() string {
	if s.GivenWorld != "" {
		return s.GivenWorld
	}
	return Within(Within(s.Dir, s.worldContainer()), cmp.Or(s.Properties["level-name"], "world"))
}

// Within resolves a path as a server that runs in dir does.
func Within(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// Log is the path of the current log.
func (s Server) Log() string { return filepath.Join(s.Dir, "logs", "latest.log") }

// RCONEnabled reports whether the server opens RCON, which takes a password too.
func (s Server) RCONEnabled() bool {
	return s.Properties.Bool("enable-rcon", false) && s.RCONPassword() != ""
}

// RCONPassword is empty when none is set.
func (s Server) RCONPassword() string { return s.Properties["rcon.password"] }

// RCONHost is the address that RCON is bound to, or "" for every interface.
func (s Server) RCONHost() string {
	// rcon.ip is Paper's.
	host := strings.Trim(cmp.Or(s.Properties["rcon.ip"], s.Properties["server-ip"]), "[] \t")
	if net.ParseIP(host).IsUnspecified() {
		return ""
	}
	return host
}

// RCONAddress is the host:port that reaches RCON from the server's own machine.
func (s Server) RCONAddress() string {
	return net.JoinHostPort(cmp.Or(s.RCONHost(), "127.0.0.1"), strconv.Itoa(s.RCONPort()))
}

// RCONPort is the port that RCON listens on.
func (s Server) RCONPort() int { return s.Properties.Int("rcon.port", 25575) }

// Properties holds the keys of a server.properties, with their escapes undone.
type Properties map[string]string

// ParseProperties reads the file as the server does: as UTF-8 or, failing
// that, as Latin-1. Of two lines with one key, the later wins.
func ParseProperties(data []byte) (Properties, error) {
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, errors.New("this is UTF-16 or not text, and the server cannot read it either; save it as UTF-8")
	}
	loader := properties.Loader{Encoding: properties.UTF8, DisableExpansion: true}
	if !utf8.Valid(data) {
		loader.Encoding = properties.ISO_8859_1
	}
	// Unlike the library, Java takes lines continued over CRLF and a lone
	// backslash at the end, and reads a byte order mark as part of the first key.
	text := " " + strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)) + "\n\n"
	parsed, err := loader.LoadBytes([]byte(text))
	if err != nil {
		return nil, fmt.Errorf(`%w; write each backslash of a value as \\`, err)
	}
	return parsed.Map(), nil
}

// Bool reads a switch as the server does: any text but "true" means false.
func (p Properties) Bool(key string, whenAbsent bool) bool {
	value, set := p[key]
	if !set {
		return whenAbsent
	}
	return strings.EqualFold(value, "true")
}

// Int reads a number as the server does: any other text means the default.
func (p Properties) Int(key string, fallback int) int {
	n, err := strconv.Atoi(p[key])
	if err != nil {
		return fallback
	}
	return n
}
