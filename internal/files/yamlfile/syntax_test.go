package yamlfile

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

func parseError(text string) error {
	var r Reader
	r.Parse("f.yaml", []byte(text))
	return r.Err()
}

// slips are the ways to mistype a line.
func slips(line string) (typed []string) {
	content := strings.TrimLeft(line, " ")
	if content == "" || content[0] == '#' {
		return nil
	}
	for _, by := range []int{-4, -2, -1, 1, 2} {
		typed = append(typed, strings.Repeat(" ", max(0, len(line)-len(content)+by))+content)
	}
	for _, swap := range [][2]string{{"}", ""}, {"]", ""}, {`"`, ""}, {":", ""}, {": ", ":"}, {": ", `: "`}, {": ", ": '"}, {": ", ": ["}, {": ", ": {"}} {
		typed = append(typed, strings.Replace(line, swap[0], swap[1], 1))
	}
	return typed
}

func TestASlipInAShippedFileIsReportedAtItsLine(t *testing.T) {
	for path, every := range map[string]int{"../../../config.yaml": 2, "../../../examples/fairy-chess/cards.yaml": 17} {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		lines, refused := strings.Split(string(data), "\n"), 0
		for i := 0; i < len(lines); i += every {
			clean := lines[i]
			for _, lines[i] = range slips(clean) {
				err := parseError(strings.Join(lines, "\n"))
				if err == nil { // it is still YAML, and Decode reports a key at the key's own line
					continue
				}
				refused++
				if got := err.Error(); !regexp.MustCompile(fmt.Sprintf(`(yaml:|line )%d\b`, i+1)).MatchString(got) {
					t.Errorf("%s with line %d as %q: %v", path, i+1, lines[i], err)
				}
			}
			lines[i] = clean
		}
		if refused < 100 {
			t.Errorf("%s: only %d slips were refused", path, refused)
		}
	}
}

func TestSyntaxErrorsNameTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"#\na:\n  b: 1\n  c: 2\n d: 3\n":                       "f.yaml:5: this line is not indented",
		"a:\n   b: 1 # one\n  c: 2\n  d: 3\n":                  "f.yaml:2: this line is not indented",
		"a:\n  b: 1\nc: 2\n  d: 3\n":                           "f.yaml:4: either this line or line 3 is not indented",
		"a:\n  b 1 # one\n  c: 2\n":                            `f.yaml:2: a key needs ":"`,
		"a: 1\nb: \"x\nc: 3\nd: \"\"\ne: 5\n":                  "f.yaml:2: a quote on this line is not closed",
		"a: 1\nb: {\n\n# c\nd: 5\n":                            `f.yaml:2: a bracket on this line is not closed`,
		"a: [\n  1,\n  2]\nb:\n\tc: 1\n":                       "f.yaml:5: this line is indented with a tab",
		"{\n\t\"a\": {\n\t\t\"b\": 1,\n\t\t\"c\": [1 2}\n}}\n": "f.yaml:5: on this line or just above, a comma",
		strings.Repeat("- a\n", 90_000) + "- [b\n- c\n":        `f.yaml:90001: a "[" on this line is not closed`,
	} {
		if err := parseError(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.60q: got %v\nwant %s", text, err, want)
		}
	}
}
