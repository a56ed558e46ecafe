package practice

import (
	"bytes"
	"os"
	"slices"

	binarynbt "github.com/Tnze/go-mc/nbt"

	"chessuhc/internal/sim/practice/nbt"
)

// guessVersion is for a folder that the server has not run in: what level.dat
// says, or else the newest release that a pack there was made for, or else the newest of all.
func (s *Server) guessVersion() string {
	if data, err := os.ReadFile(s.worldPath("level.dat")); err == nil {
		file, _ := nbt.ReadFile(bytes.NewReader(data)) // a damaged one says nothing
		if id := file.Child("Data").Child("Version").Text("Name"); id != "" {
			return id
		}
	}
	packs, _ := os.ReadDir(s.worldPath("datapacks")) // no folder, no packs
	for _, r := range slices.Backward(releases) {
		for _, pack := range packs {
			data, _ := os.ReadFile(s.worldPath("datapacks", pack.Name(), "pack.mcmeta"))
			meta, _ := parseJSON(data)
			if max(meta.Child("pack").Int("pack_format"), meta.Child("pack").Int("max_format")) == r.pack {
				return r.id
			}
		}
	}
	return releases[len(releases)-1].id
}

// writeLevelDat writes what tools look for in that file: the version.
func (s *Server) writeLevelDat() error {
	if s.guest {
		return nil
	}
	var file struct {
		Data struct {
			DataVersion int32
			LevelName   string
			Version     struct {
				ID           int32 `nbt:"Id"`
				Name, Series string
				Snapshot     int8
			}
		}
	}
	data := &file.Data
	data.DataVersion, data.LevelName = int32(s.version.data), s.settings.level
	data.Version.ID, data.Version.Name, data.Version.Series = data.DataVersion, s.version.id, "main"
	encoded, err := binarynbt.Marshal(file)
	if err != nil {
		return err
	}
	return replaceFile(s.worldPath("level.dat"), gzipped(encoded))
}
