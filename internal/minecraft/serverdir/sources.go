package serverdir

import (
	"archive/zip"
	"encoding/json"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"chessuhc/logwatch"
)

// sources are the files that name a version, the surest first. A reader
// returns "" for a file that it cannot use: another one may still answer.
var sources = []struct {
	glob string
	read func(path string) string
}{
	{"logs/latest.log", fromLog},
	{"*.jar", fromJar},
	{"versions/*", fromName},                            // vanilla and Paper unpack themselves here
	{"libraries/net/fabricmc/intermediary/*", fromName}, // Fabric
	{"libraries/net/minecraft/server/*", fromName},      // Forge and NeoForge
	{"libraries/net/neoforged/neoforge/*", fromNeoForge},
}

// readLimit caps what is read of a file whose version is at its start.
const readLimit = 8 << 20

func fromLog(path string) (id string) {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	_ = logwatch.Scan(io.LimitReader(file, readLimit), func(_ int, ev logwatch.Event) bool {
		if ev.Kind == logwatch.Start {
			id = ev.Version
		}
		return true
	})
	return id
}

func fromJar(path string) string {
	jar, err := zip.OpenReader(path)
	if err != nil {
		return fromName(path)
	}
	defer jar.Close()
	var about struct{ ID string }
	if data, err := fs.ReadFile(jar, "version.json"); err == nil && json.Unmarshal(data, &about) == nil {
		if id := namePattern.FindStringSubmatch(about.ID); id != nil {
			return id[1]
		}
	}
	if data, err := fs.ReadFile(jar, "install.properties"); err == nil { // Fabric's launcher
		if props, err := ParseProperties(data); err == nil && props["game-version"] != "" {
			return props["game-version"]
		}
	}
	return fromName(path)
}

// namePattern takes a version at the start of a name, or after that of a known
// server. Other jars, such as installers, carry version numbers of their own.
var namePattern = regexp.MustCompile(`^(?:(?:minecraft[_-]server|server|paper|purpur|spigot|craftbukkit|forge|fabric-server-mc)[._-])?` +
	`((?:1|2[6-9]|[3-9]\d)\.\d+(?:\.\d+)?(?:-(?:snapshot|pre|rc)-?\d+)?)`)

func fromName(path string) string {
	if m := namePattern.FindStringSubmatch(strings.ToLower(filepath.Base(path))); m != nil {
		return m[1]
	}
	return ""
}

// NeoForge 21.4.7 is for Minecraft 1.21.4, and 26.1.2.7 is for 26.1.2.
var neoForgePattern = regexp.MustCompile(`^(\d+\.\d+)(\.\d+)?\.\d+`)

func fromNeoForge(path string) string {
	switch m := neoForgePattern.FindStringSubmatch(filepath.Base(path)); {
	case m == nil:
		return ""
	case m[2] == "":
		return strings.TrimSuffix("1."+m[1], ".0")
	default:
		return strings.TrimSuffix(m[1]+m[2], ".0")
	}
}
