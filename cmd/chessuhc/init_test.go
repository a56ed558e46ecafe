package main

import (
	"os"
	"strings"
	"testing"
)

func TestInitTakesAWorldAndListsWhatItCouldNotWrite(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("server.properties", []byte("hardcore=true\n"), 0o444)
	var out strings.Builder
	root := newRoot()
	root.SetArgs([]string{"init", ".", "--minecraft", "26.2", "--world", "maps/one"})
	root.SetOut(&out)
	err := root.Execute()
	if err == nil || !strings.Contains(out.String(), "\n  enable-rcon=true\n") || !strings.Contains(out.String(), "\n  hardcore=false\n") {
		t.Errorf("got %v after:\n%s", err, out.String())
	}
	if _, err := os.Stat("maps/one/datapacks/chessuhc/pack.mcmeta"); err != nil {
		t.Error(err)
	}
}
