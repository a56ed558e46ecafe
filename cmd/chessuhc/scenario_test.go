package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestScenarioTestsAHostsCards(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "giant.txtar")
	os.WriteFile(file, []byte("-- script --\nstart Ada=giant Bob=black_pawn\n\ntrigger Ada role\n----\n"), 0o600)
	run := func(wantOut, wantErr string, flags ...string) {
		t.Helper()
		var out strings.Builder
		root := newRoot()
		root.SetArgs(append([]string{"scenario", file}, flags...))
		root.SetOut(&out)
		err := root.Execute()
		if !strings.Contains(out.String(), wantOut) || (err == nil) != (wantErr == "") || err != nil && !strings.Contains(err.Error(), wantErr) {
			t.Errorf("%v: got %q, %v", flags, out.String(), err)
		}
	}
	run("giant.txtar:2: ", "1 of 1 failed")
	run("", "holds no .yaml file", "--cards", dir)
	os.WriteFile(filepath.Join(dir, "giant.yaml"), []byte("unit_cards: [{id: giant, nation: white}]"), 0o600)
	run("+tell Ada: Your role: Giant. Your camp: White.", "run again with --rewrite", "--cards", dir)
	run("rewrote "+file, "", "--cards", dir, "--rewrite")
	run("ok "+file, "", "--cards", dir)
}
