package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"chessuhc"
	"chessuhc/internal/minecraft/serverdir"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/setup/install"
)

// window is the console that Windows opens for a double click or a shortcut, and closes as the program ends.
type window struct {
	in      io.Reader
	out     io.Writer
	execute func(args []string) int
}

const windowGuide = `chessuhc referees Chess UHC beside a Minecraft Java server, and found no server here.

  1. Copy chessuhc.exe into the server's folder, beside server.properties.
  2. Double-click it there. It offers to ready the server.
  3. Restart the server, and double-click chessuhc.exe again to start the referee.

For a rented server, keep a config.yaml with its rcon settings beside chessuhc.exe.
To see all the commands, open a terminal in this folder and type: .\chessuhc --help
`

// open runs a shortcut's arguments, or with none does what the host needs next. It returns the exit code.
func (w window) open(program string, args []string) (code int) {
	keyboard := bufio.NewReader(w.in)
	ask := func(question string) string {
		fmt.Fprint(w.out, question)
		answer, _ := keyboard.ReadString('\n') // no keyboard means no answer
		return strings.ToLower(strings.TrimSpace(answer))
	}
	// A shortcut can start in any folder, and an archive may have been unpacked inside the server's.
	folders := []string{".", filepath.Dir(program), filepath.Dir(filepath.Dir(program))}
	if len(args) == 0 {
		args = nextCommand(folders)
		switch {
		case args == nil:
			fmt.Fprint(w.out, windowGuide)
		case args[0] == "init" && !slices.Contains([]string{"y", "yes", "o", "oui"},
			ask("Ready the server in "+args[1]+" for Chess UHC? This turns RCON on and installs a data pack. [y/N] ")):
			args = nil
		}
	}
	if len(args) > 0 {
		if code = w.execute(args); code == 0 && args[0] == "run" {
			return 0 // the host has ended it
		} else if code == 0 && args[0] == "init" {
			fmt.Fprintln(w.out, "\nA double click on chessuhc.exe starts the referee too.")
		}
	}
	ask("\nPress Enter to close this window.")
	return code
}

// nextCommand is run where there is a config, init where there is only a server, and otherwise nil.
func nextCommand(folders []string) []string {
	for _, folder := range folders {
		folder, _ = filepath.Abs(folder) // it fails only with no working folder
		if path := filepath.Join(folder, install.Folder, "config.yaml"); isReady(path) {
			return []string{"run", "--config", path}
		}
		// An archive comes with a copy of the defaults, which is nobody's config.
		path := filepath.Join(folder, "config.yaml")
		if data, _ := os.ReadFile(path); !bytes.Equal(data, chessuhc.DefaultConfig) && isReady(path) {
			return []string{"run", "--config", path}
		}
		if _, err := os.Stat(filepath.Join(folder, serverdir.PropertiesFile)); err == nil {
			return []string{"init", folder}
		}
	}
	return nil
}

// isReady reports whether a config leads to an RCON password. One with a mistake counts, so that run shows the mistake.
func isReady(path string) bool {
	cfg, err := config.Load(path)
	return err == nil && cfg.RCON.Password != "" || err != nil && !errors.Is(err, fs.ErrNotExist)
}
