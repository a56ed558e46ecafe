package install

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"chessuhc"
	"chessuhc/internal/files/atomicfile"
	"chessuhc/internal/files/yamlfile"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/serverdir"
	"chessuhc/internal/setup/config"
)

// pin is a setting under server that the daemon could not find out by itself, so the config has to name it.
type pin struct{ key, value, until string }

// configured is what the host's config says of the server, if there is one.
func (in *installer) configured() config.Server {
	if !exists(in.Config) {
		return config.Server{}
	}
	cfg, err := config.Load(in.Config)
	if err != nil {
		in.warn("%s has mistakes: 'chessuhc check' lists them.", in.Config)
		return config.Server{}
	}
	return cfg.Server
}

// chooseWorld goes by the command line, then the host's config, then the server's files.
func (in *installer) chooseWorld(given, configured string) error {
	in.server.GivenWorld = cmp.Or(given, configured)
	in.World = in.server.World()
	if info, err := os.Stat(in.World); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file; give --world the folder that holds level.dat", in.World)
	}
	if given != "" && (configured == "" || relative(given, configured) != ".") {
		in.pins = append(in.pins, pin{"world", relative(filepath.Dir(in.Config), given), "move the world"})
	}
	if caution := WorldCaution(in.server); caution != "" {
		in.warn("%s: give its folder to 'chessuhc init --world DIR', or to server.world in %s.", caution, in.Config)
	}
	return nil
}

// relative is the path from one folder to another, which stays right when both are moved or mounted elsewhere.
func relative(from, to string) string {
	from, _ = filepath.Abs(from) // it fails only with no working folder
	to, _ = filepath.Abs(to)
	if path, err := filepath.Rel(from, to); err == nil {
		to = path
	}
	return filepath.ToSlash(to)
}

// chooseVersion goes by the command line, then the host's config, then the server's files.
func (in *installer) chooseVersion(given, configured mc.Version) error {
	clues := in.server.Clues()
	var err error
	switch {
	case given.ID != "":
		in.Version, in.Source = given, "--minecraft"
	case configured.ID != "":
		in.Version, in.Source = configured, in.Config
	case len(clues) == 0:
		return fmt.Errorf("%w: no server jar, world or log in %s; if that is the right folder, add --minecraft VERSION, such as %s",
			serverdir.ErrNoVersion, in.server.Dir, mc.Newest())
	default:
		if in.Version, err = clues[0].Version(); err != nil {
			return err
		}
		in.Source = clues[0].Path
	}

	detected := len(clues) > 0 && clues[0].ID == in.Version.ID
	if len(clues) > 0 && !detected {
		in.warn("%s says Minecraft %s, but the pack is written for %s, as %s says.", clues[0].Path, clues[0].ID, in.Version, in.Source)
	}
	if in.Version.Untested {
		in.warn("chessuhc does not know Minecraft %s, and treats it as the release before: run 'chessuhc doctor' before a game.", in.Version)
	}
	if configured.ID != in.Version.ID && (!detected || configured.ID != "") {
		in.pins = append(in.pins, pin{"minecraft", in.Version.ID, "upgrade the server"})
	}
	return nil
}

func (in *installer) writeFolder() error {
	if !exists(in.server.Dir) {
		in.warn("%s did not exist: put the server's jar there.", in.server.Dir)
	}
	for _, name := range []string{config.CardsFolder, config.StructuresFolder} {
		path := filepath.Join(in.server.Dir, Folder, name)
		if exists(path) {
			continue
		}
		if err := os.MkdirAll(path, 0o755); err != nil {
			return err
		}
		in.did("created %s, for your own %s", path, name)
	}
	if exists(in.Config) {
		for _, p := range in.pins {
			in.warn("%s is yours and stays as it is: set server.%s to %s there.", in.Config, p.key, p.value)
		}
		return nil
	}
	note := ""
	settings, err := yamlfile.Edit(chessuhc.DefaultConfig, func(e *yamlfile.Editor) {
		for _, p := range in.pins {
			e.Set(yamlfile.Route{}.Key("server").Key(p.key), yamlfile.Scalar(p.value))
			note += fmt.Sprintf(", with server.%s: %s (change that when you %s)", p.key, p.value, p.until)
		}
	})
	if err != nil {
		return err
	}
	// It is written whole, since a later init would keep half a file as the host's own.
	if err := atomicfile.Write(in.Config, settings, 0o644); err != nil {
		return err
	}
	in.did("wrote %s%s", in.Config, note)
	return nil
}
