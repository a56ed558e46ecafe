package nbt

import "testing"

func TestTheTwoGrammars(t *testing.T) {
	const refused = "refused"
	for _, tt := range []struct{ text, old, modern string }{
		{`{ b : 1b , a : [ 1L , ] }`, `{a:[1L],b:1b}`, `{a:[1L],b:1b}`},
		{`[1.5,.5,2d]`, `[1.5d,0.5d,2.0d]`, `[1.5d,0.5d,2.0d]`},
		{`1e3`, `"1e3"`, `1000.0d`},
		{`0.0001f`, `1.0E-4f`, `1.0E-4f`},
		{`007`, `"007"`, refused},
		{`300b`, `"300b"`, refused},
		{`[1,2b]`, refused, `[1,2b]`},
		{`"\u00e9\t"`, refused, `"é\t"`},
		{`"\'"`, refused, `"'"`},
		{`'a\\"'`, `'a\\"'`, `'a\\"'`},
		{`"\/"`, refused, refused},
		{`{a:1} b`, refused, refused},
		{`{"":1}`, refused, refused},
	} {
		for d, want := range map[Dialect]string{{}: tt.old, {Modern: true}: tt.modern} {
			got := refused
			if tag, err := d.Parse(tt.text); err == nil {
				got = d.Compact(tag)
			}
			if got != want {
				t.Errorf("%+v reads %s as %s, want %s", d, tt.text, got, want)
			}
		}
	}
}

func FuzzWhatParsesSurvivesPrinting(f *testing.F) {
	f.Add(`{a:[I;1,2],"b c":['x"',"\n"],d:{e:1.0e-9f}}`)
	f.Add(`[B;1b]`)
	f.Fuzz(func(t *testing.T, text string) {
		d := Dialect{Modern: true}
		tag, err := d.Parse(text)
		if err != nil {
			return
		}
		if again, err := d.Parse(d.Compact(tag)); err != nil || !Equal(tag, again) {
			t.Errorf("%s came back as %v, %v", d.Compact(tag), again, err)
		}
	})
}
