package install

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"chessuhc/datapack"
	"chessuhc/internal/files/atomicfile"
	"chessuhc/internal/minecraft/serverdir"
)

// Undo puts back the properties that Init changed and removes the pack. It
// returns a sentence for each step taken, with an error too, and is safe to repeat.
// Besides the worlds that Init or the server's files name, it looks in otherWorlds, such as server.world.
//
// A property that the host has changed since stays as it is, and so do the
// backups and the host's folder. Game rules and scores live in the running
// server, and are the caller's to undo first, while RCON is still on.
func Undo(serverDir string, otherWorlds ...string) (done []string, err error) {
	server, err := serverdir.Open(serverDir)
	if err != nil {
		return nil, err
	}
	rec, err := readRecord(serverDir)
	if err != nil {
		return nil, err
	}
	if done, err = restoreProperties(server, rec); err != nil {
		return nil, err
	}
	worlds := append(slices.Clip(otherWorlds), server.World())
	for _, world := range rec.Worlds {
		worlds = append(worlds, serverdir.Within(serverDir, cmp.Or(world, "world")))
	}
	for _, world := range worlds {
		pack := packPath(world)
		if _, err := os.Stat(filepath.Join(pack, "data", datapack.Name)); err != nil || world == "" {
			continue // gone already, or somebody else's folder
		}
		if err := os.RemoveAll(pack); err != nil {
			return done, err
		}
		done = append(done, "removed the pack "+pack)
	}
	if err := os.Remove(recordPath(serverDir)); !errors.Is(err, fs.ErrNotExist) {
		return done, err
	}
	return done, nil
}

// restoreProperties goes key by key, because the server rewrites the whole file at each start.
func restoreProperties(server serverdir.Server, rec record) (done []string, err error) {
	path := filepath.Join(server.Dir, serverdir.PropertiesFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || len(rec.Properties) == 0 {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	file := splitLines(data)
	for _, key := range slices.Sorted(maps.Keys(rec.Properties)) {
		outcome := "put back"
		switch c := rec.Properties[key]; {
		case server.Properties[key] != c.Value:
			outcome = "left alone, since it has been changed after init"
		case c.Line == nil:
			file.remove(key)
		default:
			file.put(key, string(c.Line))
		}
		done = append(done, fmt.Sprintf("%s: %s %s", serverdir.PropertiesFile, key, outcome))
	}
	if rec.Created && len(file) == 0 {
		return done, os.Remove(path)
	}
	if err := atomicfile.Replace(path, data, file.bytes()); err != nil {
		return nil, fmt.Errorf("%s was not put back: %w", path, err)
	}
	return done, nil
}
