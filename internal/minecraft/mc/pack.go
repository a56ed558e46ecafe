package mc

import (
	"fmt"
	"strings"
)

// Sizes that the pack's macros and the daemon's commands must agree on.
const (
	VerbsInGroup  = 8
	PiecesOfBatch = 8
)

// PowerItem does nothing by itself, and a right click with it raises a statistic.
const PowerItem = "minecraft:warped_fungus_on_a_stick"

// Overlay is a folder of a pack that applies only to some pack formats.
type Overlay struct {
	Folder   string
	From, To int
}

// PackMeta returns a pack.mcmeta for exactly this version. If there are overlays, one must start below format 82.
func (v Version) PackMeta(description string, overlays ...Overlay) []byte {
	formats := fmt.Sprintf(`"pack_format": %d`, v.PackFormat)
	if v.Since("1.21.9") {
		formats = fmt.Sprintf(`"min_format": %[1]d, "max_format": %[1]d`, v.PackFormat)
	}
	meta := fmt.Sprintf(`"pack": {"description": %q, %s}`, description, formats)
	var entries []string
	for _, o := range overlays {
		entries = append(entries, fmt.Sprintf(`{"directory": %q, "formats": [%[2]d, %[3]d], "min_format": %[2]d, "max_format": %[3]d}`, o.Folder, o.From, o.To))
	}
	if entries != nil {
		meta += `, "overlays": {"entries": [` + strings.Join(entries, ", ") + "]}"
	}
	return []byte("{" + meta + "}\n")
}
