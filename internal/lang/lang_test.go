package lang

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"

	"chessuhc/director"
)

var placeholder = regexp.MustCompile(`\{\{[^}]*?\.(\w+)`)

// messages returns the placeholders of each message in one language, by id.
func messages(t *testing.T, code string) map[string][]string {
	t.Helper()
	found := map[string][]string{}
	var walk func(id string, node *yaml.Node)
	walk = func(id string, node *yaml.Node) {
		if node.Kind == yaml.ScalarNode {
			names := found[id]
			for _, match := range placeholder.FindAllStringSubmatch(node.Value, -1) {
				names = append(names, match[1])
			}
			slices.Sort(names)
			found[id] = slices.Compact(names)
		}
		for i := 0; i+1 < len(node.Content); i += 2 {
			if key := node.Content[i].Value; slices.Contains([]string{"zero", "one", "two", "few", "many", "other"}, key) {
				walk(id, node.Content[i+1]) // plural forms differ by language
			} else {
				walk(strings.TrimPrefix(id+"."+key, "."), node.Content[i+1])
			}
		}
	}
	names, _ := fs.Glob(catalogues, "catalogues/*."+code+".yaml")
	for _, name := range names {
		data, _ := catalogues.ReadFile(name)
		var doc yaml.Node
		if err := yaml.Unmarshal(data, &doc); err != nil || len(doc.Content) == 0 {
			t.Fatalf("%s: %v", name, err)
		}
		walk("", doc.Content[0])
	}
	if len(found) == 0 {
		t.Fatalf("no message in %q", code)
	}
	return found
}

func TestBothLanguagesHaveTheSameMessagesAndPlaceholders(t *testing.T) {
	if diff := cmp.Diff(messages(t, English), messages(t, French)); diff != "" {
		t.Errorf("- English, + French:\n%s", diff)
	}
}

// A key that go-i18n reserves, such as "id" or "description", hides the messages beside it.
func TestEveryMessageRenders(t *testing.T) {
	for _, code := range []string{English, French} {
		for id, names := range messages(t, code) {
			for _, n := range []int{0, 1, 2, 1000000} {
				var args []director.Arg
				for _, name := range names {
					args = append(args, director.With(name, director.Number(n)))
				}
				if got := Render(code, director.Say(id, args...)); strings.Contains(got, Missing) || strings.Contains(got, "<no value>") {
					t.Errorf("%s in %s, with %d: %q", id, code, n, got)
				}
			}
		}
	}
}

func TestTheDirectorSaysExactlyWhatItsCatalogueHolds(t *testing.T) {
	said := map[string]bool{}
	sources, _ := filepath.Glob("../../director/*.go")
	for _, path := range sources {
		source, _ := os.ReadFile(path)
		for _, match := range regexp.MustCompile(`\b(?:msg|refusal)\("([\w.]+)"`).FindAllSubmatch(source, -1) {
			said[fmt.Sprintf("game.%s", match[1])] = true
		}
	}
	held := slices.DeleteFunc(slices.Sorted(maps.Keys(messages(t, English))), func(id string) bool { return !strings.HasPrefix(id, "game.") })
	if diff := cmp.Diff(held, slices.Sorted(maps.Keys(said))); diff != "" {
		t.Errorf("- only in the catalogue, + only in the director:\n%s", diff)
	}
}

func TestRender(t *testing.T) {
	hearts := func(n int) director.Text {
		return director.Say("game.hearts", director.With("Count", director.Number(n)))
	}
	words := director.Text{Local: map[string]string{English: "Rook", French: "Tour"}}
	for _, c := range []struct {
		code string
		text director.Text
		want string
	}{
		{English, hearts(1), "You now have 1 permanent heart."},
		{French, hearts(12), "Vous avez maintenant 12 cœurs permanents."},
		{"de", hearts(2), "You now have 2 permanent hearts."},
		{French, director.Text{List: []director.Text{words, director.Plain("e4")}}, "Tour, e4"},
		{French, director.Text{Local: map[string]string{English: "Spy"}}, "Spy"},
		{English, director.Say("game.refused.target_offline", director.With("Name", director.Plain("{{.Name}} <b>"))), "{{.Name}} <b> is offline."},
		{English, director.Say("no.such"), Missing + "no.such"},
	} {
		if got := Render(c.code, c.text); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
