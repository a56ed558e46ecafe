package worldgen

import "strings"

// dimensionType has the fields of every version. Those of another era stay nil or empty.
type dimensionType struct {
	HasSkylight     bool    `json:"has_skylight"`
	HasCeiling      bool    `json:"has_ceiling"`
	CoordinateScale float64 `json:"coordinate_scale"`
	AmbientLight    float64 `json:"ambient_light"`
	MinY            int     `json:"min_y"`
	Height          int     `json:"height"`
	LogicalHeight   int     `json:"logical_height"`
	Infiniburn      string  `json:"infiniburn"`
	SpawnLight      int     `json:"monster_spawn_light_level"`
	SpawnBlockLight int     `json:"monster_spawn_block_light_limit"`
	*flags
	*environment
}

// flags is the form up to 1.21.10.
type flags struct {
	Ultrawarm          bool   `json:"ultrawarm"`
	Natural            bool   `json:"natural"`
	PiglinSafe         bool   `json:"piglin_safe"`
	RespawnAnchorWorks bool   `json:"respawn_anchor_works"`
	BedWorks           bool   `json:"bed_works"`
	HasRaids           bool   `json:"has_raids"`
	Effects            string `json:"effects"`
	FixedTime          *int   `json:"fixed_time,omitempty"`
	CloudHeight        int    `json:"cloud_height,omitempty"`
}

// environment is the form from 1.21.11.
type environment struct {
	Attributes    attributes `json:"attributes"`
	Timelines     string     `json:"timelines"`
	HasFixedTime  bool       `json:"has_fixed_time"`
	Skybox        string     `json:"skybox"`
	CardinalLight string     `json:"cardinal_light,omitempty"`
	DragonFight   *bool      `json:"has_ender_dragon_fight,omitempty"`
	DefaultClock  string     `json:"default_clock,omitempty"`
}

type attributes struct {
	WaterEvaporates    bool     `json:"minecraft:gameplay/water_evaporates"`
	FastLava           bool     `json:"minecraft:gameplay/fast_lava"`
	PortalPiglins      bool     `json:"minecraft:gameplay/nether_portal_spawns_piglin"`
	PiglinsZombify     bool     `json:"minecraft:gameplay/piglins_zombify"`
	RespawnAnchorWorks bool     `json:"minecraft:gameplay/respawn_anchor_works"`
	CanStartRaid       bool     `json:"minecraft:gameplay/can_start_raid"`
	BedRule            *bedRule `json:"minecraft:gameplay/bed_rule,omitempty"`
	Dripstone          *typed   `json:"minecraft:visual/default_dripstone_particle,omitempty"`
	SkyColor           string   `json:"minecraft:visual/sky_color,omitempty"`
	FogColor           string   `json:"minecraft:visual/fog_color,omitempty"`
	CloudColor         string   `json:"minecraft:visual/cloud_color,omitempty"`
}

type bedRule struct {
	CanSleep    string `json:"can_sleep"`
	CanSetSpawn string `json:"can_set_spawn"`
}

type typed struct {
	Type string `json:"type"`
}

// dimensionType converts an inline type. What it leaves unsaid comes from kin, a vanilla dimension.
func (c *converter) dimensionType(n *node, id, kin string) dimensionType {
	nether := kin == theNether
	t := dimensionType{
		HasSkylight: n.get("has_skylight").flag(kin == overworld), HasCeiling: n.get("has_ceiling").flag(nether),
		AmbientLight: n.get("ambient_light").within(0, 0, 1), CoordinateScale: 1,
		Height: 256, LogicalHeight: 256, SpawnLight: 7, Infiniburn: "#minecraft:infiniburn_" + shortName(kin),
	}
	if n.get("shrunk").flag(nether) {
		t.CoordinateScale = 8
	}
	switch kin {
	case overworld:
		t.MinY, t.Height, t.LogicalHeight = -64, 384, 384
	case theNether:
		t.LogicalHeight, t.SpawnBlockLight = 128, 15
	}
	old := flags{
		Ultrawarm: n.get("ultrawarm").flag(nether), Natural: n.get("natural").flag(kin == overworld),
		PiglinSafe: nether, RespawnAnchorWorks: nether, HasRaids: !nether, Effects: kin,
	}
	old.BedWorks = old.Natural
	hour := n.get("fixed_time")
	if hour.exists() && string(hour.raw) != "false" {
		old.FixedTime = new(decode(hour, 0, "false or a whole number"))
	}
	if kin == overworld && c.version.CloudsPerDimension() {
		old.CloudHeight = 192
	}
	if !c.version.EnvironmentAttributes() {
		t.flags = &old
		return t
	}
	if old.FixedTime != nil {
		hour.note("time stands still, but Minecraft %s cannot choose the hour", c.version)
	}
	t.environment = c.environment(old, id, kin)
	return t
}

// shortName is a vanilla dimension as tags spell it: overworld, nether or end.
func shortName(kin string) string {
	return strings.TrimPrefix(strings.TrimPrefix(kin, "minecraft:"), "the_")
}

func (c *converter) environment(old flags, id, kin string) *environment {
	e := &environment{Timelines: "#minecraft:in_" + shortName(kin), HasFixedTime: old.FixedTime != nil, Skybox: shortName(kin)}
	e.Attributes = attributes{
		WaterEvaporates: old.Ultrawarm, FastLava: old.Ultrawarm, PortalPiglins: old.Natural,
		PiglinsZombify: !old.PiglinSafe, RespawnAnchorWorks: old.RespawnAnchorWorks, CanStartRaid: old.HasRaids,
	}
	if old.Ultrawarm {
		e.Attributes.Dripstone = &typed{"minecraft:dripping_dripstone_lava"}
	}
	if !old.BedWorks {
		e.Attributes.BedRule = &bedRule{"never", "never"}
	}
	switch kin {
	case theNether:
		e.Skybox, e.CardinalLight = "none", "nether"
	case overworld:
		// Left out, the sky is black and has no clouds.
		e.Attributes.SkyColor, e.Attributes.FogColor, e.Attributes.CloudColor = "#78a7ff", "#c0d8ff", "#ccffffff"
		if e.HasFixedTime {
			e.Timelines = "#minecraft:universal" // the overworld's would move the sun
		}
	}
	if c.version.WorldClocks() {
		e.DragonFight, e.DefaultClock = new(id == theEnd), overworld
		if kin == theEnd {
			e.DefaultClock = theEnd
		}
	}
	return e
}
