package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPracticeTakesItsConsoleFromStandardInput(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "server.properties"), []byte("enable-rcon=false\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	cmd := newPractice()
	cmd.SetArgs([]string{dir, "--minecraft", "1.21.4", "--players", "Alice,Bob", "--bots", "2", "--speed", "max"})
	cmd.SetIn(strings.NewReader("!type Alice hello\nlist\nstop\n"))
	cmd.SetOut(&out)
	if err := cmd.ExecuteContext(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"server version 1.21.4", "There are 4 of a max of 20 players online: Alice, Bob, ", "Stopping server"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in:\n%s", want, out.String())
		}
	}
	if chat, _ := os.ReadFile(filepath.Join(dir, "practice", "chat", "Bob.txt")); !strings.Contains(string(chat), "<Alice> hello\n") {
		t.Errorf("Bob saw %q", chat)
	}
}
