package serverdir

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/Tnze/go-mc/nbt"
)

// level is what we read of a world's level.dat.
type level struct {
	Data struct {
		Version                      struct{ Name string }
		BorderCenterX, BorderCenterZ *float64 // up to 1.21.8
		Border                       centre   `nbt:"world_border"` // in an upgraded world, until it has moved to its own file
	}
}

type centre struct {
	X float64 `nbt:"center_x"`
	Z float64 `nbt:"center_z"`
}

// borderFiles are where a world keeps the overworld's border: from 26.1, and from 1.21.9.
var borderFiles = []string{"dimensions/minecraft/overworld/data/minecraft/world_border.dat", "data/world_border.dat"}

// BorderCentre is the centre of the overworld's border as the world in that
// folder last saved it. No command prints it. A border that was never moved is at 0, 0.
func BorderCentre(world string) (x, z float64, err error) {
	var l level
	if err := readNBT(filepath.Join(world, "level.dat"), &l); err != nil {
		return 0, 0, err
	}
	if l.Data.BorderCenterX != nil && l.Data.BorderCenterZ != nil {
		return *l.Data.BorderCenterX, *l.Data.BorderCenterZ, nil
	}
	for _, name := range borderFiles {
		var saved struct {
			Data centre `nbt:"data"`
		}
		if err := readNBT(filepath.Join(world, name), &saved); !errors.Is(err, fs.ErrNotExist) {
			return saved.Data.X, saved.Data.Z, err
		}
	}
	return l.Data.Border.X, l.Data.Border.Z, nil
}

func fromLevel(path string) string {
	var l level
	if readNBT(path, &l) != nil {
		return ""
	}
	return l.Data.Version.Name
}

func readNBT(path string, into any) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	plain, err := gzip.NewReader(file)
	if err == nil {
		_, err = nbt.NewDecoder(io.LimitReader(plain, readLimit)).Decode(into)
	}
	if err != nil {
		return fmt.Errorf("read %s: %w", path, err)
	}
	return nil
}
