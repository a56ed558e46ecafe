// Package install readies a server's folder for Chess UHC, and takes that back.
//
// It works on files alone, so the server may be running, stopped or not yet
// started. Of server.properties it changes only the lines that the game needs.
// It never replaces the host's config, and never accepts Mojang's EULA.
package install

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"chessuhc/datapack"
	"chessuhc/internal/files/atomicfile"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/serverdir"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/world"
)

// Folder is the host's folder inside the server's.
const Folder = "chessuhc"

// Report tells the host what Init found and did, a sentence at a time.
type Report struct {
	Version  mc.Version
	Source   string // where Version comes from
	World    string
	Config   string // the path of config.yaml
	Changes  []string
	Warnings []string
	ByHand   []string // after an error, the lines that server.properties still needs
	Restart  bool     // the properties changed, and a server reads them only as it starts
	AsksEULA bool     // the server will not start until the host accepts Mojang's terms
}

// Init readies the server in dir. Given is the version that the host names, or
// zero to detect it. A refusal changes nothing; after any other error the
// report says what was done, and a second call finishes the work.
func Init(dir string, given mc.Version) (Report, error) { return InitWorld(dir, "", given) }

// InitWorld is Init with the world's folder named, or "" to find it.
func InitWorld(dir, world string, given mc.Version) (Report, error) {
	if err := checkFolder(dir, given); err != nil {
		return Report{}, err
	}
	server, err := serverdir.Open(dir)
	if err != nil {
		return Report{}, err
	}
	in := installer{server: server, Report: Report{Config: filepath.Join(dir, Folder, "config.yaml")}}
	configured := in.configured()
	steps := []func() error{
		func() error { return in.chooseWorld(world, configured.World) },
		func() error { return in.chooseVersion(given, configured.Minecraft) },
		in.planProperties,
		// Only the steps below write.
		in.writeFolder,
		in.writePack,
		in.writeProperties,
	}
	for _, step := range steps {
		if err := step(); err != nil {
			for _, need := range in.needs {
				in.ByHand = append(in.ByHand, need.line())
			}
			return in.Report, err
		}
	}
	in.Warnings = slices.Concat(in.Warnings, cautions(in.server, in.Version), ownerCaution(dir))
	in.AsksEULA = !acceptedEULA(dir)
	return in.Report, nil
}

type installer struct {
	Report
	server serverdir.Server
	pins   []pin
	record record

	before, after []byte // server.properties
	needs         []Need // what differs between them
}

func (in *installer) did(format string, args ...any) {
	in.Changes = append(in.Changes, fmt.Sprintf(format, args...))
}

func (in *installer) warn(format string, args ...any) {
	in.Warnings = append(in.Warnings, fmt.Sprintf(format, args...))
}

func checkFolder(dir string, given mc.Version) error {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist) && given.ID != "":
		return nil // a server still to come
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no folder %s; name the one that holds the server's jar, or add --minecraft VERSION to start a new one", dir)
	case err != nil:
		return err
	case !info.IsDir():
		return fmt.Errorf("%s is a file; name the server's folder, such as %s", dir, filepath.Dir(dir))
	case exists(filepath.Join(dir, "level.dat")) && !exists(filepath.Join(dir, serverdir.PropertiesFile)):
		return fmt.Errorf("%s is a world; name the server's folder, which holds %s", dir, serverdir.PropertiesFile)
	}
	return nil
}

func (in *installer) planProperties() (err error) {
	if in.record, err = readRecord(in.server.Dir); err != nil {
		return err
	}
	in.before, err = os.ReadFile(filepath.Join(in.server.Dir, serverdir.PropertiesFile))
	if errors.Is(err, fs.ErrNotExist) {
		in.record.Created = true
	} else if err != nil {
		return err
	}
	file := splitLines(in.before)
	in.needs = append(rconNeeds(in.server), Needs(in.server.Properties, in.Version)...)
	want := maps.Clone(in.server.Properties)
	for _, need := range in.needs {
		in.record.Properties[need.Key] = change{Value: need.Value, Line: file.put(need.Key, need.Key+"="+need.Value)}
		want[need.Key] = need.Value
	}
	in.after = file.bytes()
	return file.check(want)
}

// writeProperties records each change before making it, so that Undo can follow an interruption.
func (in *installer) writeProperties() error {
	if world := relative(in.server.Dir, in.World); !slices.Contains(in.record.Worlds, world) {
		in.record.Worlds = append(in.record.Worlds, world)
	}
	if err := in.record.write(in.server.Dir); err != nil || len(in.needs) == 0 {
		return err
	}
	if len(in.before) > 0 {
		backup, err := backUp(in.server.Dir, in.before)
		if err != nil {
			return fmt.Errorf("back up %s: %w", serverdir.PropertiesFile, err)
		}
		in.did("kept a backup in %s", backup)
	}
	var err error
	if path := filepath.Join(in.server.Dir, serverdir.PropertiesFile); !exists(path) {
		err = atomicfile.Write(path, in.after, 0o644)
	} else if err = atomicfile.Replace(path, in.before, in.after); err != nil {
		err = fmt.Errorf("%s was not changed: %w", path, err)
	}
	if err != nil {
		return err
	}
	for _, need := range in.needs {
		in.did("%s: %s", serverdir.PropertiesFile, need.describe(in.server.Properties))
		in.server.Properties[need.Key] = need.Value
	}
	in.Restart = true
	return nil
}

// writePack reads the structures without the config, which may be broken just now.
func (in *installer) writePack() error {
	own, refused := world.LoadDir(filepath.Join(in.server.Dir, Folder, config.StructuresFolder))
	pack, tooNew := config.PackOf(in.Version, slices.Concat(world.Builtin(), own))
	for _, err := range slices.Concat(refused, tooNew) {
		in.warn("A structure is left out: %v.", err)
	}
	changed, err := datapack.Install(in.World, pack)
	if changed {
		in.did("installed the pack in %s", packPath(in.World))
	}
	return err
}

func packPath(world string) string { return filepath.Join(world, "datapacks", datapack.Name) }

func acceptedEULA(dir string) bool {
	data, _ := os.ReadFile(filepath.Join(dir, "eula.txt"))
	terms, _ := serverdir.ParseProperties(data)
	return terms.Bool("eula", false)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
