package config

import (
	"chessuhc/datapack"
	"chessuhc/internal/mc"
	"chessuhc/internal/serverdir"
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
	pack := datapack.Pack{Minecraft: version.ID, Structures: map[string][]byte{}}
	for _, s := range c.Structures {
		if s.Template.CheckVersion(version) == nil {
			pack.Structures[s.ID] = s.Template.NBT
		}
	}
	return pack
}
