package serverdir

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Op is one of the server's operators.
type Op struct {
	UUID  string `json:"uuid"`
	Name  string `json:"name"`
	Level int    `json:"level"` // 1 to 4; most commands need 2
}

// Ops reads ops.json afresh. A missing or blank file means no operators.
func (s Server) Ops() ([]Op, error) {
	path := filepath.Join(s.Dir, "ops.json")
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\uFEFF")))
	if len(data) == 0 {
		return nil, nil
	}
	var ops []Op
	if err := json.Unmarshal(data, &ops); err != nil {
		return nil, fmt.Errorf("%s is not a list of operators: %w", path, err)
	}
	return ops, nil
}
