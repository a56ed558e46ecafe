package evening

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/sim/rig/rigtest"
)

var repository = os.DirFS("../../..")

func page(t *testing.T, path string) string {
	t.Helper()
	data, err := fs.ReadFile(repository, path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTroubleshootingQuotesRealMessages(t *testing.T) {
	t.Parallel()
	var source strings.Builder
	shipped := regexp.MustCompile(`\.go$|\.en\.yaml$`)
	err := fs.WalkDir(repository, ".", func(path string, entry fs.DirEntry, err error) error {
		if strings.HasPrefix(path, ".") && path != "." && entry.IsDir() {
			return fs.SkipDir
		}
		if shipped.MatchString(path) && !strings.HasSuffix(path, "_test.go") {
			source.WriteString(page(t, path))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	cells := regexp.MustCompile("(?m)^\\| `[^|]+").FindAllString(page(t, "docs/troubleshooting.md"), -1)
	rigtest.Equal(t, "the page has messages", len(cells) > 0, true)
	for _, m := range regexp.MustCompile("`([^`]+)`").FindAllStringSubmatch(strings.Join(cells, ""), -1) {
		if !strings.Contains(source.String(), m[1]) {
			t.Errorf("nothing prints %q", m[1])
		}
	}
}

func TestEachTriggerInTheManualIsAnswered(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, cast...)
	manual := page(t, "docs/hosting.md") + page(t, "docs/playing.md") + page(t, "docs/playing.fr.md")
	triggers := map[string]bool{}
	for _, m := range regexp.MustCompile("[ `](chess\\.[a-z]+)`").FindAllStringSubmatch(manual, -1) {
		triggers[m[1]] = true
	}
	rigtest.Equal(t, "the pages have triggers", len(triggers) > 0, true)
	for trigger := range triggers {
		g.Wait(time.Second)
		g.Must(g.Server.Type("Cat", "/trigger "+trigger))
		before := len(g.Server.Chat("Cat"))
		g.Turn()
		rigtest.Equal(t, trigger+" is answered", len(g.Server.Chat("Cat")) > before, true)
	}
	g.Want.NeverHeard("Cat", "There is no such power")
}
