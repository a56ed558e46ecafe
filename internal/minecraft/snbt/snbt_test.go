package snbt

import (
	"strings"
	"testing"
)

func TestParseReadsWhatTheServerPrints(t *testing.T) {
	v, err := Parse(`{a: 1b, "b c": [1.0E7d, -2.5E-4d], 7: {s: 'say "hi"', t: "a\\b\n\x07"}, u: [I; 1, -2], e: [I;], n: {}}`)
	if err != nil {
		t.Fatal(err)
	}
	numbers := v.Get("b c").Items
	if v.Int("a") != 1 || numbers[0].Number != 1e7 || numbers[1].Number != -2.5e-4 || v.Get("u").Items[1].Number != -2 {
		t.Errorf("numbers misread: %+v", v)
	}
	if s := v.Get("7"); s.Get("s").Text != `say "hi"` || s.Get("t").Text != "a\\b\n\a" {
		t.Errorf("strings misread: %+v", s)
	}
	if _, found := v.Field("absent"); found {
		t.Error("found a key that is not there")
	}
}

func TestParseRefusesDamagedReplies(t *testing.T) {
	for _, text := range []string{
		"", "{a: 1", "{a 1}", "[1, 2, <...>]", "[I; 1,<...>]", "{<...>}", `{a: "x}`, "{a: 1}There are 2", "[1 2]", "NaNd",
		strings.Repeat("[", 100) + strings.Repeat("]", 100),
	} {
		if v, err := Parse(text); err == nil {
			t.Errorf("Parse(%q) = %+v, want an error", text, v)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{`{a: [1.5d, 2L], b: 'x\'y'}`, `[B; 1b]`, `"\x00"`, `'\`, "{"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if v, err := Parse(text); err == nil && len(v.Keys) > len(v.Items) {
			t.Errorf("%q has a key with no value", text)
		}
		if v, err := Parse(Quote(text)); err != nil || v.Text != text {
			t.Errorf("%q came back from Quote as %q, %v", text, v.Text, err)
		}
	})
}
