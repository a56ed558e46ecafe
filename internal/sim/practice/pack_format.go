package practice

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"chessuhc/internal/sim/practice/nbt"
)

// lastOldFormat is the last pack format with no minor number, that of 1.21.8.
const lastOldFormat = 81

// packFormat is a major and a minor number.
type packFormat [2]int

func (f packFormat) after(other packFormat) bool { return slices.Compare(f[:], other[:]) > 0 }

// formatRange includes both ends.
type formatRange struct{ low, high packFormat }

func numberAt(items []nbt.Tag, i, preset int) int {
	if i >= len(items) {
		return preset
	}
	n, _ := nbt.Number(items[i])
	return int(n)
}

// oneOrList returns the elements of a list, or else the tag alone.
func oneOrList(t nbt.Tag) []nbt.Tag {
	if list, ok := t.(*nbt.List); ok {
		return list.Items
	}
	return []nbt.Tag{t}
}

// oldRange reads supported_formats or formats: a number, a pair, or the two ends by name.
func oldRange(t nbt.Tag) formatRange {
	ends := oneOrList(t)
	if c, ok := t.(nbt.Compound); ok {
		ends = []nbt.Tag{c["min_inclusive"], c["max_inclusive"]}
	}
	low := numberAt(ends, 0, 0)
	return formatRange{packFormat{low}, packFormat{numberAt(ends, 1, low)}}
}

func newRange(c nbt.Compound) formatRange {
	low, high := oneOrList(c["min_format"]), oneOrList(c["max_format"])
	return formatRange{packFormat{numberAt(low, 0, 0), numberAt(low, 1, 0)}, packFormat{numberAt(high, 0, 0), numberAt(high, 1, maxInt)}}
}

// readRange applies the rules of 1.21.9 to a range that may be given both ways. The old way has the key oldKey.
func readRange(c nbt.Compound, oldKey string, needsOld bool) (formatRange, error) {
	r, old, hasOld := newRange(c), oldRange(c[oldKey]), c[oldKey] != nil
	needsOld = needsOld || r.low[0] <= lastOldFormat
	switch {
	case (c["min_format"] == nil) != (c["max_format"] == nil):
		return r, errors.New("must declare both min_format and max_format")
	case needsOld && !hasOld:
		return r, fmt.Errorf("missing required field %s", oldKey)
	case c["min_format"] == nil && old.high[0] > lastOldFormat:
		return r, errors.New("a format above 81 needs min_format and max_format")
	case c["min_format"] == nil:
		return old, nil
	case r.low.after(r.high):
		return r, errors.New("min_format is greater than max_format")
	case !needsOld && hasOld:
		return r, fmt.Errorf("%s is not allowed from format 82", oldKey)
	case hasOld && (old.low[0] != r.low[0] || old.high[0] != r.high[0] && old.high[0] != lastOldFormat):
		return r, fmt.Errorf("%s does not match min_format and max_format", oldKey)
	}
	return r, nil
}

func checkPackFormats(section nbt.Compound) error {
	main := section["pack_format"]
	if section["min_format"] == nil && section["supported_formats"] == nil {
		section = nbt.Compound{"supported_formats": main, "max_format": section["max_format"]}
	}
	r, err := readRange(section, "supported_formats", false)
	if n := oldRange(main).low[0]; err == nil && (main != nil || r.low[0] <= lastOldFormat) && (n < r.low[0] || n > r.high[0]) {
		return errors.New("pack_format is missing, or outside the declared formats")
	}
	return err
}

var overlayName = regexp.MustCompile(`^[-_a-zA-Z0-9.]+$`)

// overlays returns the folders of the overlays that apply to this version, in order.
func (v version) overlays(section nbt.Compound) (dirs []string, err error) {
	if section != nil && section["entries"] == nil {
		return nil, errors.New("no key entries")
	}
	// If one overlay reaches back to the old formats, all must be readable there.
	needsOld := slices.ContainsFunc(section.Items("entries"), func(t nbt.Tag) bool {
		c, _ := t.(nbt.Compound)
		return c["formats"] != nil && oldRange(c["formats"]).low[0] <= lastOldFormat
	})
	for _, entry := range section.Items("entries") {
		c, _ := entry.(nbt.Compound)
		r, dir := oldRange(c["formats"]), c.Text("directory")
		switch {
		case !overlayName.MatchString(dir):
			err = errors.New("not an accepted directory name")
		case !v.since("1.21.9") && c["formats"] == nil:
			err = errors.New("no key formats")
		case v.since("1.21.9") && (c["formats"] != nil || c["min_format"] != nil || c["max_format"] != nil):
			r, err = readRange(c, "formats", needsOld)
		}
		if err != nil {
			return nil, fmt.Errorf("overlay %q: %w", dir, err)
		}
		if ours := (packFormat{v.pack, v.packMinor}); !r.low.after(ours) && !ours.after(r.high) {
			dirs = append(dirs, dir)
		}
	}
	return dirs, nil
}
