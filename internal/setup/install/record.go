package install

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"chessuhc/internal/files/atomicfile"
	"chessuhc/internal/minecraft/serverdir"
)

// record is what Init has done to a server, kept for Undo.
type record struct {
	Created    bool              `json:"created,omitempty"` // there was no server.properties
	Properties map[string]change `json:"properties"`
	Worlds     []string          `json:"levels"` // those that got the pack, by their path from the server's folder; "" is "world"
}

type change struct {
	Value string `json:"value"`
	Line  []byte `json:"line"` // the one replaced, in whatever encoding it had; nil if the key was absent
}

func recordPath(serverDir string) string { return filepath.Join(serverDir, Folder, "install.json") }

func readRecord(serverDir string) (record, error) {
	var r record
	path := recordPath(serverDir)
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return r, err
	}
	if err == nil && json.Unmarshal(data, &r) != nil {
		return r, fmt.Errorf("%s is damaged; delete it (the old settings are still in %s)", path, backupPath(serverDir, 1))
	}
	if r.Properties == nil {
		r.Properties = map[string]change{}
	}
	return r, nil
}

func (r record) write(serverDir string) error {
	data, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(recordPath(serverDir), data, 0o600) // it holds the password
}

func backupPath(serverDir string, n int) string {
	return filepath.Join(serverDir, fmt.Sprintf("%s.chessuhc-%d.bak", serverdir.PropertiesFile, n))
}

// backUp keeps data under the first free name, unless an earlier backup is the same.
func backUp(serverDir string, data []byte) (path string, err error) {
	for n := 1; ; n++ {
		path = backupPath(serverDir, n)
		kept, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			return path, atomicfile.Write(path, data, 0o600)
		}
		if err != nil || bytes.Equal(kept, data) {
			return path, err
		}
	}
}
