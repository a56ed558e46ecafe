package install

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"chessuhc"
	"chessuhc/internal/files/atomicfile"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/serverdir"
	"chessuhc/internal/setup/config"
)

// chooseVersion goes by the command line, then the host's config, then the server's files.
func (in *installer) chooseVersion(given mc.Version) error {
	configured := in.configuredVersion()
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
	in.pin = configured.ID != in.Version.ID && (!detected || configured.ID != "")
	return nil
}

func (in *installer) configuredVersion() mc.Version {
	if !exists(in.Config) {
		return mc.Version{}
	}
	cfg, err := config.Load(in.Config)
	if err != nil {
		in.warn("%s has mistakes: 'chessuhc check' lists them.", in.Config)
		return mc.Version{}
	}
	return cfg.Server.Minecraft
}

// versionSetting finds the value of server.minecraft in the default config.
var versionSetting = regexp.MustCompile(`(?m)^( +minecraft: )\S+`)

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
		if in.pin {
			in.warn("%s is yours and stays as it is: set server.minecraft to %s there.", in.Config, in.Version)
		}
		return nil
	}
	settings, note := chessuhc.DefaultConfig, ""
	if in.pin {
		settings = versionSetting.ReplaceAll(settings, fmt.Appendf(nil, "${1}%q", in.Version.ID))
		note = fmt.Sprintf(", with server.minecraft: %s (change that when you upgrade the server)", in.Version)
	}
	// Half a file would pass for the host's own.
	if err := atomicfile.Write(in.Config, settings, 0o644); err != nil {
		return err
	}
	in.did("wrote %s%s", in.Config, note)
	return nil
}
