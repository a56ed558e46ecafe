package practice

import (
	"bytes"
	"errors"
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

// writeGameFiles writes what tools look for in the game's own files: the version, and the overworld's border.
func (s *Server) writeGameFiles() error {
	b, dataVersion := s.Borders[overworld], int32(s.version.data)
	if s.guest || b == s.borderSaved {
		return nil
	}
	s.borderSaved = b
	type compound = map[string]any
	data := compound{
		"DataVersion": dataVersion, "LevelName": s.settings.level,
		"Version": compound{"Id": dataVersion, "Name": s.version.id, "Series": "main", "Snapshot": int8(0)},
	}
	var err error
	switch {
	case !s.version.since("1.21.9"):
		data["BorderCenterX"], data["BorderCenterZ"], data["BorderSize"] = b.X, b.Z, b.Size
	case b != border{Size: widestBorder}: // an untouched border has no file
		path := s.worldPath(s.version.from("26.1", "dimensions/minecraft/overworld/data/minecraft", "data"), "world_border.dat")
		err = writeNBT(path, compound{"DataVersion": dataVersion, "data": compound{"center_x": b.X, "center_z": b.Z, "size": b.Size}})
	}
	return errors.Join(err, writeNBT(s.worldPath("level.dat"), compound{"Data": data}))
}

func writeNBT(path string, root any) error {
	encoded, err := binarynbt.Marshal(root)
	if err != nil {
		return err
	}
	return replaceFile(path, gzipped(encoded))
}
