package config

import (
	"errors"
	"math"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"chessuhc"
	"chessuhc/internal/api"
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func TestSetCountChangesOnlyItsOwnBytes(t *testing.T) {
	for _, c := range []struct {
		before string
		n      int
		after  string
	}{
		{"", 2, "composition:\n  white_king: 2\n"},
		{"# é", 2, "# é\ncomposition:\n  white_king: 2\n"},
		{"---\n# a\n", 2, "---\n# a\ncomposition:\n  white_king: 2\n"},
		{"{}\n", 2, "{composition: {white_king: 2}}\n"},
		{"language: fr # a", 2, "language: fr # a\ncomposition:\n  white_king: 2"},
		{"composition: {}  # a\n\nlanguage: fr\n", 2, "composition:  # a\n  white_king: 2\n\nlanguage: fr\n"},
		{"composition: # a\n# b\nlanguage: fr\n", 2, "composition: # a\n  white_king: 2\n# b\nlanguage: fr\n"},
		{"composition: ~\n", 2, "composition:\n  white_king: 2\n"},
		{"Composition:\n    Roi Blanc:   '1'   # a\n", 12, "Composition:\n    Roi Blanc:   12   # a\n"},
		{"composition:\n    as: 1 # a\n\n# b\n", 2, "composition:\n    as: 1 # a\n    white_king: 2\n\n# b\n"},
		{"composition: {dame_de_cœur: 1, roi_blanc: 1}", 2, "composition: {dame_de_cœur: 1, roi_blanc: 2}"},
		{"composition: { ace: 1, }", 2, "composition: { ace: 1, white_king: 2, }"},
		{"composition:\u00a0{white_king:\u00a01}", 2, "composition:\u00a0{white_king:\u00a02}"},
		{"server:\n  log: \"C:\\mc\\x.log\"\n", 2, "server:\n  log: \"C:\\mc\\x.log\"\ncomposition:\n  white_king: 2\n"},
		{"composition: {ace: &n 1, white_king: *n, joker: *n}", 2, "composition: {ace: &n 1, white_king: 2, joker: *n}"},
		{"composition:\n  white_king: 1\n  ace: 1\n", 0, "composition:\n  ace: 1\n"},
		{"composition:\n  ace: 1\n  white_king: 1 # a\n", 0, "composition:\n  ace: 1\n  # a\n"},
		{"composition:  # a\n  white_king: 1\n\nlanguage: fr", 0, "composition: {}  # a\n\nlanguage: fr"},
		{"composition: {white_king: 1, ace: 1}", 0, "composition: {ace: 1}"},
		{"composition: {ace: 1, white_king: 1}", 0, "composition: {ace: 1}"},
		{"composition: {\n  ace: 1, # a\n  white_king: 1 # b\n}", 0, "composition: {\n  ace: 1 # a\n # b\n}"},
		{"language: fr", 0, "language: fr"},
	} {
		path := folder(t, c.before)
		cfg, err := load(t, path).SetCount("White King", c.n)
		if err != nil {
			t.Errorf("%q: %v", c.before, err)
		} else if got := read(t, path); got != c.after || cfg.Rules.Composition["white_king"] != c.n {
			t.Errorf("%q became %q, want %q", c.before, got, c.after)
		}
	}
}

func TestWriteBackKeepsTheEncodingAndLineEnds(t *testing.T) {
	before := "# Été\n" + string(chessuhc.DefaultConfig)
	after := strings.Replace(before, "composition: {}\n", "composition:\n  white_king: 1\n  joker: 2\n", 1)
	for _, enc := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		for _, newline := range []string{"\n", "\r\n", "\r"} {
			saved := func(text string) string {
				data, err := enc.NewEncoder().String(strings.ReplaceAll(text, "\n", newline))
				check(t, err)
				return data
			}
			path := folder(t, saved(before))
			_, err := SetComposition(path, map[string]int{"joker": 2, "roi_blanc": 1})
			check(t, err)
			if read(t, path) != saved(after) {
				t.Errorf("%v with %q: other bytes changed", enc, newline)
			}
			_, err = SetComposition(path, nil)
			check(t, err)
			if read(t, path) != saved(before) {
				t.Errorf("%v with %q: emptying the composition did not restore the file", enc, newline)
			}
		}
	}
}

func TestSetSquare(t *testing.T) {
	path := folder(t, string(chessuhc.DefaultConfig))
	_, err := SetSquare(path, 128)
	check(t, err)
	if diff := cmp.Diff(strings.Replace(string(chessuhc.DefaultConfig), "square: 100", "square: 128", 1), read(t, path)); diff != "" {
		t.Error(diff)
	}
}

const lootFile = `structures:
  Rook Tower:  # tall
    count: 2
    loot:
    - {item: bow}  # first
    - item: arrow  # second
      enchantments:
        power: 1  # why not
      min: 3
    # about the third
    - {item: apple, weight: 3}
language: en
`

func tower(c *Config) api.Structure {
	s := c.Structures[c.structureIndex("rook_tower")].Structure
	s.Loot = slices.Clone(s.Loot)
	return s
}

func TestSetStructureWritesOnlyWhatDiffers(t *testing.T) {
	for name, c := range map[string]struct {
		change   func(*api.Structure)
		old, new string
	}{
		"nothing": {func(*api.Structure) {}, "", ""},
		"count":   {func(s *api.Structure) { s.Count = 16 }, "count: 2", "count: 16"},
		"draws":   {func(s *api.Structure) { s.DrawsMin, s.DrawsMax = 9, 12 }, "language", "    draws: {min: 9, max: 12}\nlanguage"},
		"weight":  {func(s *api.Structure) { s.Loot[0].Weight = 7 }, "{item: bow}", "{item: bow, weight: 7}"},
		"min":     {func(s *api.Structure) { s.Loot[1].Min = 1 }, "min: 3\n", "min: 1\n      max: 3\n"},
		"add": {
			func(s *api.Structure) {
				s.Loot = append(s.Loot, api.LootEntry{Item: "mod:gem", Min: 1, Max: 2, Weight: 3})
			},
			"language", "    - {item: 'mod:gem', min: 1, max: 2, weight: 3}\nlanguage",
		},
		"delete": {
			func(s *api.Structure) { s.Loot = slices.Delete(s.Loot, 1, 2) },
			"- item: arrow  # second\n      enchantments:\n        power: 1  # why not\n      min: 3", "# second\n    # why not",
		},
	} {
		t.Run(name, func(t *testing.T) {
			path := folder(t, lootFile)
			s := tower(load(t, path))
			c.change(&s)
			_, err := load(t, path).SetStructure(s, nil)
			check(t, err)
			if diff := cmp.Diff(strings.Replace(lootFile, c.old, c.new, 1), read(t, path)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAnyEditsOfAnyLayoutTakeAndKeepComments(t *testing.T) {
	layouts := []string{
		"", string(chessuhc.DefaultConfig), lootFile, strings.ReplaceAll(lootFile, "\n", "\r\n"),
		"{\n  \"composition\": {\n    \"ace\": 1,\n    \"joker\": 2\n  },\n  \"structures\": {\"rook_tower\": {\"loot\": [{\"item\": \"bow\"}]}}\n}\n",
		"composition: { # a\n  ace: 1, # b\n  joker: 2, # c\n}\nstructures:\n  rook_tower: {loot: [ # d\n    {item: bow, # e\n     min: 2}, {item: apple} # f\n    ], draws: }\n",
		"structures:\n  knight_stable: &same # a\n    loot: [{item: bow}]\n  bishop_chapel: *same\n  rook_tower: *same # b\n",
		"structures:\n  rook_tower:\n    loot: # a\n      item: bow # b\n      max: 2 # c\n",
	}
	entry := rapid.Custom(func(t *rapid.T) api.LootEntry {
		low := rapid.IntRange(1, 3).Draw(t, "min")
		return api.LootEntry{
			Item: rapid.SampledFrom([]string{"minecraft:bow", "mod:gem"}).Draw(t, "item"), Min: low, Max: rapid.IntRange(low, 3).Draw(t, "max"),
			Weight: 1, Enchantments: rapid.SampledFrom([]map[string]int{nil, {"minecraft:power": 2, "minecraft:new": 1}}).Draw(t, "enchantments"),
		}
	})
	counts := rapid.MapOf(rapid.SampledFrom([]string{"ace", "joker", "white_pawn"}), rapid.IntRange(0, 2))
	comments := regexp.MustCompile(`# [^\r\n]*`)
	path := folder(t, "")
	rapid.Check(t, func(rt *rapid.T) {
		before := rapid.SampledFrom(layouts).Draw(rt, "layout")
		write(t, path, before)
		for range 2 {
			c, err := SetComposition(path, counts.Draw(rt, "composition"))
			if err != nil {
				rt.Fatalf("%v in:\n%s", err, read(t, path))
			}
			want := tower(c)
			want.Enabled, want.DrawsMin = rapid.Bool().Draw(rt, "enabled"), rapid.IntRange(0, want.DrawsMax).Draw(rt, "draws")
			from := rapid.IntRange(0, len(want.Loot)).Draw(rt, "from")
			want.Loot = slices.Replace(want.Loot, from, rapid.IntRange(from, len(want.Loot)).Draw(rt, "to"), rapid.SliceOfN(entry, 0, 2).Draw(rt, "new")...)
			if _, err := c.SetStructure(want, nil); err != nil {
				rt.Fatalf("%v in:\n%s", err, read(t, path))
			}
			if diff := cmp.Diff(want, tower(load(t, path))); diff != "" {
				rt.Fatal(diff)
			}
		}
		if diff := cmp.Diff(comments.FindAllString(before, -1), comments.FindAllString(read(t, path), -1)); diff != "" {
			rt.Fatal(diff)
		}
	})
}

func TestARefusedWriteLeavesTheFile(t *testing.T) {
	for want, c := range map[string]struct {
		file, role string
		n          int
		prepare    func(t *testing.T, path string)
	}{
		"config.yaml:1:":       {file: "language: de", role: "ace", n: 1},
		"joker":                {role: "jokr", n: 1},
		"use 0 to 500":         {role: "ace", n: -1},
		"edited safely":        {file: "composition: {ace: &n 1, joker: *n}", role: "ace", n: 2},
		"read-only":            {role: "ace", n: 1, prepare: func(t *testing.T, path string) { check(t, os.Chmod(path, 0o400)) }},
		"CHESSUHC_COMPOSITION": {role: "ace", n: 1, prepare: func(t *testing.T, _ string) { t.Setenv("CHESSUHC_COMPOSITION", "{}") }},
	} {
		t.Run(want, func(t *testing.T) {
			path := folder(t, "")
			inForce := load(t, path)
			write(t, path, c.file)
			if c.prepare != nil {
				c.prepare(t, path)
			}
			_, err := inForce.SetCount(c.role, c.n)
			wantError(t, err, want)
			if got := read(t, path); got != c.file {
				t.Errorf("the file became %q", got)
			}
		})
	}
}

func TestAHalfSavedFileAndOneClickResetNothing(t *testing.T) {
	whole := strings.NewReplacer("square: 100", "square: 64", "kit_levels: 10000", "kit_levels: 7").Replace(string(chessuhc.DefaultConfig))
	path := folder(t, whole)
	inForce := load(t, path)
	cuts := []string{" \r\n", "\ufeff", "\xff\xfe", "---\n", "\x00\x00\x00"}
	for end := 0; end < len(whole); end += 97 {
		cuts = append(cuts, whole[:end])
	}
	for _, text := range cuts {
		write(t, path, text)
		for name, click := range map[string]func() (*Config, error){
			"add":       func() (*Config, error) { return inForce.SetCount("ace", 1) },
			"plus":      func() (*Config, error) { return inForce.AddCount("ace", 1) },
			"suggest":   func() (*Config, error) { return inForce.SetComposition(map[string]int{"ace": 1}) },
			"structure": func() (*Config, error) { return inForce.SetStructure(tower(inForce), nil) },
			"deal":      inForce.Reload,
		} {
			if _, err := click(); err == nil || read(t, path) != text {
				t.Fatalf("%s went ahead with the first %d bytes of the file", name, len(text))
			}
		}
	}
	write(t, path, "# Settings\n")
	_, err := LoadDuring(path, inForce.Rules.Cards)
	wantError(t, err, "config.yaml is empty")

	write(t, path, strings.Replace(whole, "language: en", "language: fr", 1))
	if c, err := inForce.AddCount("ace", 1); err != nil || c.Language != "fr" || c.Rules.Square != 64 {
		t.Errorf("a click just after a whole save: %v", err)
	}
}

func TestQuickClicksAddUp(t *testing.T) {
	path := folder(t, "")
	shown := load(t, path)
	var clicks sync.WaitGroup
	for range 4 {
		clicks.Go(func() { shown.AddCount("Pion Blanc", 1) })
	}
	clicks.Wait()
	if got := read(t, path); got != "composition:\n  white_pawn: 4\n" {
		t.Errorf("after four clicks the file holds %q", got)
	}
	_, err := shown.AddCount("white_pawn", math.MaxInt)
	wantError(t, err, "use 0 to 500")
	if c, err := shown.AddCount("white_pawn", -5); err != nil || len(c.Rules.Composition) > 0 {
		t.Errorf("going below 0: %v, in %q", err, read(t, path))
	}
}

func TestSavingAStructureNeverUndoesAnotherChange(t *testing.T) {
	path := folder(t, lootFile)
	opened := load(t, path)
	shown, mine, theirs := tower(opened), tower(opened), tower(opened)
	mine.Announce, theirs.Loot[0].Weight = !shown.Announce, 9
	inForce, err := opened.SetStructure(theirs, &shown)
	check(t, err)
	saved := read(t, path)

	_, fromATab := inForce.SetStructure(mine, &shown)
	_, beforeTheReload := opened.SetStructure(mine, nil)
	if !errors.Is(fromATab, ErrStructureChanged) || !errors.Is(beforeTheReload, ErrStructureChanged) || read(t, path) != saved {
		t.Errorf("got %v and %v, and the file:\n%s", fromATab, beforeTheReload, read(t, path))
	}
	_, err = inForce.SetStructure(theirs, &shown) // the same button pressed twice
	check(t, err)
	theirs.Name, theirs.Loot[0].Item = "Tour", "bow" // as a page in another language sends it back
	_, err = inForce.SetStructure(mine, &theirs)
	check(t, err)
}

func TestWriteBackFollowsASymlinkAndKeepsTheMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("symlinks need a privilege, and there are no modes")
	}
	target, link := folder(t, ""), beside(folder(t, ""), "link.yaml")
	check(t, os.Symlink(target, link))
	check(t, os.Chmod(target, 0o640))
	_, err := load(t, link).SetCount("ace", 1)
	check(t, err)
	info, err := os.Stat(target)
	check(t, err)
	if got := read(t, target); got != "composition:\n  ace: 1\n" || info.Mode() != 0o640 {
		t.Errorf("the target holds %q, with mode %v", got, info.Mode())
	}
}
