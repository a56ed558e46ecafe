package config

import (
	"chessuhc/datapack"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/serverdir"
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
	if c.Server.Dir == "" {
		return version, false
	}
	server, err := serverdir.Open(c.Server.Dir)
	if err == nil {
		version, err = server.Version()
	}
	return version, err == nil
}

// Pack is the data pack with each structure that the version can read.
func (c *Config) Pack(version mc.Version) datapack.Pack {
	templates := make([]*world.Template, len(c.Structures))
	for i, s := range c.Structures {
		templates[i] = s.Template
	}
	pack, _ := PackOf(version, templates)
	return pack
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
