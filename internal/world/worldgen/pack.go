// Package worldgen writes the data packs that shape a fresh world: ready-made
// styles, and conversions of the custom-world JSON of Minecraft snapshot 20w21a.
//
// A bad world-generation file stops a server from starting, so a pack is made
// for one version, and leans on the game's own presets wherever it can.
package worldgen

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"chessuhc/internal/files/atomicfile"
	"chessuhc/internal/minecraft/mc"
)

// Pack is a world-generation pack, with what a host must know to use it.
type Pack struct {
	Files      map[string][]byte // by path, with forward slashes
	Properties []string          // lines for server.properties
	Notes      []Note
}

// Note is a field of a converted file that the pack does not honour.
type Note struct{ Field, Reason string }

func newPack(v mc.Version) *Pack {
	return &Pack{
		Files: map[string][]byte{"pack.mcmeta": v.PackMeta("Chess UHC world for Minecraft " + v.ID)},
		// The preset still shapes every dimension that the pack leaves out.
		Properties: []string{"level-type=minecraft:normal"},
	}
}

// add stores a JSON file under an id, in a folder such as "dimension".
func (p *Pack) add(folder, id string, content any) error {
	data, err := json.MarshalIndent(content, "", "  ")
	if err != nil {
		return fmt.Errorf("write %s: %w", id, err)
	}
	namespace, name, _ := strings.Cut(id, ":")
	p.Files["data/"+namespace+"/"+folder+"/"+name+".json"] = append(data, '\n')
	return nil
}

// Write puts the pack in dir. It refuses a folder inside a world, and one that
// holds anything but this same pack.
func (p *Pack) Write(dir string) error {
	if err := refuseWorld(dir); err != nil {
		return err
	}
	if err := p.refuseOthers(dir); err != nil {
		return err
	}
	_, err := atomicfile.WriteAll(dir, p.Files)
	return err
}

// refuseWorld guards existing worlds: at its next start, a world takes its
// generator from any pack in it, and keeps that generator for good.
func refuseWorld(dir string) error {
	at, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	for {
		if target, err := filepath.EvalSymlinks(at); err == nil {
			at = target
		}
		if _, err := os.Stat(filepath.Join(at, "level.dat")); err == nil {
			return fmt.Errorf("%s is an existing world, which this pack would change for good; write it to a new one, such as %s",
				at, filepath.Join(filepath.Dir(at), "NEW_WORLD", "datapacks", "board"))
		}
		if filepath.Dir(at) == at {
			return nil
		}
		at = filepath.Dir(at)
	}
}

func (p *Pack) refuseOthers(dir string) error {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && !info.IsDir():
		return fmt.Errorf("%s is a file; choose a new or empty folder", dir)
	}
	folder := os.DirFS(dir)
	return fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if want, ours := p.Files[name]; ours && entry.Type().IsRegular() {
			if got, err := fs.ReadFile(folder, name); err != nil || bytes.Equal(got, want) {
				return err
			}
		}
		return fmt.Errorf("%s already holds %s; choose a new or empty folder", dir, name)
	})
}
