// Package examples holds card files for hosts to copy, each with the scenarios that show it working.
package examples

import (
	"flag"
	"path/filepath"
	"testing"

	"chessuhc/internal/sim/scenario"
)

var rewrite = flag.Bool("rewrite", false, "make the scenarios expect what happens")

func TestScenarios(t *testing.T) {
	paths, _ := filepath.Glob("*/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no scenario found")
	}
	for _, path := range paths {
		t.Run(path, func(t *testing.T) {
			files, err := scenario.ReadCards(filepath.Dir(path))
			if err == nil && *rewrite {
				_, err = scenario.Rewrite(path, files)
			}
			if err == nil {
				err = scenario.Check(path, files)
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
}
