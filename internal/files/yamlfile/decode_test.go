package yamlfile

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

type sample struct {
	Name   string         `yaml:"name" doc:"Any text."`
	Count  int            `yaml:"count" min:"0" max:"20000"`
	Small  uint8          `yaml:"small"`
	Ratio  float64        `yaml:"ratio"`
	Share  Percent        `yaml:"share"`
	On     bool           `yaml:"on"`
	Every  Duration       `yaml:"every" min:"1s"`
	Mode   string         `yaml:"mode" enum:"fast,slow"`
	Admins []string       `yaml:"admins"`
	Counts map[string]int `yaml:"counts"`
	Parts  []part         `yaml:"parts"`
}

type part struct {
	ID   string  `yaml:"id" required:"true" short:"true"`
	Size float64 `yaml:"size"`
}

func read(data []byte) (sample, error) {
	var r Reader
	var s sample
	r.Parse("f.yaml", data).Decode(&s)
	return s, r.Err()
}

func TestValuesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]sample{
		"":                                  {},
		"# nothing\n":                       {},
		"---\nname: a\n---\n":               {Name: "a"},
		"name: 007":                         {Name: "007"},
		"name: 1.20":                        {Name: "1.20"},
		"name: null":                        {Name: "null"},
		`name: C:\new\table`:                {Name: `C:\new\table`},
		`name: "C:\new\table" # here`:       {Name: `C:\new\table`},
		`name: "C:\\Users\\Léa"`:            {Name: `C:\Users\Léa`},
		"name: “hello”":                     {Name: "hello"},
		"name: « l'été »":                   {Name: "l'été"},
		"name\u00a0:\u00a0a":                {Name: "a"},
		"counts:\n\u00a0\u00a0a: 1":         {Counts: map[string]int{"a": 1}},
		"Count: 010":                        {Count: 10},
		"count: 10 000":                     {Count: 10000},
		"count: 2.0":                        {Count: 2},
		"ratio: 0,5":                        {Ratio: 0.5},
		"parts: [{id: a, size: 1,5}, b]":    {Parts: []part{{"a", 1.5}, {"b", 0}}},
		"share: 15%":                        {Share: 15},
		"share: 15":                         {Share: 15},
		"share: −0,5 %":                     {Share: -0.5},
		"on: Oui":                           {On: true},
		"on: off":                           {},
		"every: 1h20":                       {Every: Duration(80 * time.Minute)},
		"mode: FAST":                        {Mode: "fast"},
		"mode: ｆａｓｔ":                        {Mode: "fast"},
		"admins: Steve":                     {Admins: []string{"Steve"}},
		"counts: {Bob: 1, BOB: 2, .a.b: 3}": {Counts: map[string]int{"Bob": 1, "BOB": 2, ".a.b": 3}},
		"parts: [&p {id: a, size: 2}, {<<: *p, id: b}]": {Parts: []part{{"a", 2}, {"b", 2}}},
	} {
		got, err := read([]byte(text))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
}

func TestProblemsNameTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"naem: a":                      `f.yaml:1: unknown key "naem"; did you mean "name"?`,
		"on: yes\nmode: fats":          `f.yaml:2: mode: unknown word "fats"; did you mean "fast"?`,
		"mode: 速い速":                    "use fast or slow",
		"count: 1.9":                   `f.yaml:1: count: "1.9" is not a whole number`,
		"count: 1,000":                 "could be 1000 or 1",
		"count: 1.000":                 "could be 1000 or 1",
		"count: 0x10":                  "is not a number",
		"count: -1":                    "-1 is out of range; use 0 to 20000",
		"count:":                       "the value is missing",
		"count: [1]":                   "expected one value",
		"small: 300":                   "300 is out of range",
		"ratio: .nan":                  "is not a number",
		"share: 0.15":                  "could be 15% or 0.15%",
		"on: -1":                       "neither yes nor no",
		"every: 90":                    "has no unit",
		"every: 0":                     "0 is too small; use 1s or more",
		"name: #ff0000":                "put a value that starts with # in quotes",
		"name: &6Gold":                 "put a value that starts with & in quotes",
		"name: !secret":                "starts with !",
		"on: yes\nname: *secret":       "f.yaml:2: a value that starts with * needs quotes",
		`name: "server\new"`:           "use single quotes",
		`name: "server\world"`:         "use single quotes",
		"name: “a: b”":                 "curly quotes do not quote",
		"counts:\n\ta: 1":              "f.yaml:2: this line is indented with a tab",
		"on: yes\nname: a\x01":         "f.yaml:2: this line holds an invisible character (U+0001)",
		"```yaml\nname: a\n```":        "f.yaml:1: this line is a Markdown fence",
		"name: a\nname: b":             `f.yaml:2: "name" is already set on line 1`,
		"name: a\nName: b":             `f.yaml:2: Name: "name" is already set on line 1`,
		"name: a\n---\nname: b":        `f.yaml:2: "---" starts a second document`,
		"name:a":                       "with a colon and then a space",
		"- name: a":                    "not a list",
		"admins: [a\nname: b":          `f.yaml:1: a "[" on this line is not closed`,
		"parts:\n- size: 1":            `f.yaml:2: parts[0]: "id" is missing`,
		"parts: [{id: a, and more}]":   "text that contains a comma needs quotes",
		"admins: &a [*a]":              "contains itself",
		"name: \xc3\xa9t\xe9":          "mixes encodings",
		"PK\x03\x04\x00\x00":           "not plain text",
		strings.Repeat("#", MaxSize+1): "over 1 MB",
	} {
		_, err := read([]byte(text))
		var problems Problems
		if !errors.As(err, &problems) || len(problems) != 1 || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v\nwant one problem with %q", text, err, want)
		}
	}
}

func TestEveryProblemComesAtOnceInOrder(t *testing.T) {
	var r Reader
	root := r.Parse("f.yaml", []byte("counts:\n  a: 1\ncount: x\nmode: y\n"))
	if root.Decode(new(sample)) {
		t.Error("Decode found no problem")
	}
	root.Key("counts", "a").Errorf("a later check")
	root.Key("counts", "b").Errorf("not written")
	want := `f.yaml:2: counts.a: a later check
f.yaml:2: counts.b: not written
f.yaml:3: count: "x" is not a number
f.yaml:4: mode: unknown word "y"; use fast or slow`
	if diff := cmp.Diff(want, r.Err().Error()); diff != "" {
		t.Error(diff)
	}
}

func TestEveryEncodingReadsTheSameAndWritesBack(t *testing.T) {
	for name, enc := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with BOM": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "UTF-16LE with BOM": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "UTF-16BE with BOM": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		data, _ := enc.NewEncoder().String("# Réglages\r\nname: Dame de Cœur\r\ncount: 2\r\n")
		if got, err := read([]byte(data)); err != nil || got.Name != "Dame de Cœur" || got.Count != 2 {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
		text, found, _ := Text([]byte(data))
		if again, _ := found.NewEncoder().String(text); again != data {
			t.Errorf("%s: written back as %q", name, again)
		}
	}
}

func TestAliasBombIsRefused(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 20; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	if _, err := read([]byte(bomb)); err == nil || !strings.Contains(err.Error(), "too many values") {
		t.Errorf("got %v", err)
	}
}

func TestAFloodOfProblemsIsCut(t *testing.T) {
	var text strings.Builder
	for i := range 500 {
		fmt.Fprintf(&text, "key%d: 1\n", i)
	}
	_, err := read([]byte(text.String()))
	if lines := strings.Split(err.Error(), "\n"); len(lines) != maxProblems+1 || !strings.Contains(lines[maxProblems], "more problems") {
		t.Errorf("got %d lines", len(lines))
	}
}

func TestDecodeLeavesSharedDefaultsAlone(t *testing.T) {
	defaults := sample{Count: 3, Admins: []string{"a"}, Counts: map[string]int{"a": 1}}
	got := defaults
	new(Reader).Parse("f.yaml", []byte("admins: [b]\ncounts: {b: 2}")).Decode(&got)
	if diff := cmp.Diff(sample{Count: 3, Admins: []string{"b"}, Counts: map[string]int{"a": 1, "b": 2}}, got); diff != "" {
		t.Error(diff)
	}
	if len(defaults.Counts) != 1 || defaults.Admins[0] != "a" {
		t.Errorf("the defaults became %+v", defaults)
	}
}

func TestMergedValuesKeepTheirFile(t *testing.T) {
	var r Reader
	base := r.Parse("a.yaml", []byte("count: x\nadmins: [a]\ncounts: {a: 1, b: 1}"))
	over := r.Parse("b.yaml", []byte("admins: [b]\ncounts: {b: 2}\nmode: y"))
	var got sample
	base.Merge(over).Decode(&got)
	if diff := cmp.Diff(sample{Admins: []string{"b"}, Counts: map[string]int{"a": 1, "b": 2}}, got); diff != "" {
		t.Error(diff)
	}
	if err := r.Err().Error(); !strings.HasPrefix(err, "a.yaml:1: count") || !strings.Contains(err, "\nb.yaml:3: mode") {
		t.Errorf("got %s", err)
	}
}

func FuzzDocument(f *testing.F) {
	for _, seed := range []string{
		"name: a\ncount: 1\nparts: [&p {id: a, size: 1,5}, {<<: *p}]", "\xff\xfea\x00:\x00", "every: 1h20\n---\n", "name: “a”\n\tb", "? [a]\n: b",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, err := read(data)
		var problems Problems
		if err != nil && !errors.As(err, &problems) {
			t.Fatalf("%T is not Problems", err)
		}
		for _, p := range problems {
			if p.File != "f.yaml" || p.Message == "" {
				t.Errorf("a problem with no place or no cause: %#v", p)
			}
		}
	})
}
