package director_test

import (
	"flag"
	"path/filepath"
	"strings"
	"testing"

	"chessuhc/internal/sim/scenario"
)

var rewrite = flag.Bool("rewrite", false, "make the scenarios in testdata expect what happens")

func TestScenarios(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no scenario in testdata")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			t.Parallel()
			if *rewrite {
				if _, err := scenario.Rewrite(path, nil); err != nil {
					t.Fatal(err)
				}
			}
			if err := scenario.Check(path, nil); err != nil {
				t.Error(err)
			}
		})
	}
}
