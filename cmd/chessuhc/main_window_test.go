package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chessuhc"
)

func TestADoubleClickDoesWhatTheHostNeedsNext(t *testing.T) {
	type files = map[string]string
	const ready, rented = "enable-rcon=true\nrcon.password=x", "rcon: {address: example.org, password: x}"
	sample := string(chessuhc.DefaultConfig)
	for name, c := range map[string]struct {
		files       files
		program     string
		args, typed string
		code        int
		ran, says   string // says is empty when the window closes at once
	}{
		"in a download":  {files: files{"config.yaml": sample}, says: "Copy chessuhc.exe into the server's folder"},
		"a new server":   {files: files{"server.properties": ""}, typed: "Y\r\n", ran: "init DIR", says: "starts the referee"},
		"but not now":    {files: files{"server.properties": ""}, typed: "\r\n", says: "Ready the server"},
		"after init":     {files: files{"server.properties": ready, "chessuhc/config.yaml": sample}, ran: "run --config DIR/chessuhc/config.yaml"},
		"after undoing":  {files: files{"server.properties": "", "chessuhc/config.yaml": sample}, says: "Ready the server"},
		"a rented one":   {files: files{"config.yaml": rented}, ran: "run --config DIR/config.yaml"},
		"a broken file":  {files: files{"config.yaml": "a: ["}, code: 1, ran: "run --config DIR/config.yaml", says: "Press Enter"},
		"a shortcut":     {args: "doctor", ran: "doctor", says: "Press Enter"},
		"unpacked there": {files: files{"server.properties": ready, "chessuhc/config.yaml": sample, "zip/config.yaml": sample}, program: "zip", ran: "run --config DIR/chessuhc/config.yaml"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			t.Chdir(t.TempDir())
			for name, text := range c.files {
				os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755)
				os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)
			}
			var out strings.Builder
			ran := ""
			code := window{strings.NewReader(c.typed), &out, func(args []string) int {
				ran = filepath.ToSlash(strings.ReplaceAll(strings.Join(args, " "), dir, "DIR"))
				return c.code
			}}.open(filepath.Join(dir, c.program, "chessuhc.exe"), strings.Fields(c.args))
			waits := strings.HasSuffix(out.String(), "Press Enter to close this window.")
			if ran != c.ran || code != c.code || !strings.Contains(out.String(), c.says) || waits != (c.says != "") {
				t.Errorf("ran %q, ended with %d and said:\n%s", ran, code, out.String())
			}
		})
	}
}
