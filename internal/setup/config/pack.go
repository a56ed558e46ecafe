package config

import (
	"slices"

	"chessuhc/datapack"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/world"
)

// Version is the Minecraft version that the host gave, or else the detected one.
func (c *Config) Version() (version mc.Version, known bool) {
	if c.Server.Minecraft.ID != "" {
		return c.Server.Minecraft, true
	}
	return c.DetectVersion()
}

// DetectVersion is the Minecraft version that the server's folder shows now.
func (c *Config) DetectVersion() (version mc.Version, known bool) {
	server, err := c.OpenServer()
	if err != nil || server.Dir == "" {
		return version, false
	}
	version, err = server.Version()
	return version, err == nil
}

// Pack is the data pack with each structure that the version can read.
func (c *Config) Pack(version mc.Version) datapack.Pack {
	pack, _ := PackOf(version, c.templates())
	return pack
}

// Skipped is a line for each file or setting that is not in force though the rest are: the
// Warnings, and then the structures that are too new for the server, if its version is not zero.
func (c *Config) Skipped(version mc.Version) []string {
	lines := slices.Clone(c.Warnings)
	if _, tooNew := PackOf(version, c.templates()); version.ID != "" {
		for _, err := range tooNew {
			lines = append(lines, err.Error())
		}
	}
	return lines
}

func (c *Config) templates() (all []*world.Template) {
	for _, s := range c.Structures {
		all = append(all, s.Template)
	}
	return all
}

// PackOf is the data pack with each template that the version can read, and why the others are left out.
func PackOf(version mc.Version, templates []*world.Template) (pack datapack.Pack, leftOut []error) {
	pack = datapack.Pack{Minecraft: version.ID, Structures: map[string][]byte{}}
	for _, t := range templates {
		if err := t.CheckVersion(version); err != nil {
			leftOut = append(leftOut, err)
			continue
		}
		pack.Structures[t.ID] = t.NBT
	}
	return pack, leftOut
}
