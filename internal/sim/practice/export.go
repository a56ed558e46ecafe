package practice

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// CommandsEnv names a variable of the environment. If it holds a folder, each server appends to a file there,
// such as 1.21.8-paper.txt, every distinct command that it was sent or that a macro made, for a checker of
// grammar to read. Those that it could not parse go to 1.21.8-paper.rejected instead. Servers may repeat each other.
const CommandsEnv = "CHESSUHC_COMMANDS"

// export gathers those commands. A nil export does nothing.
type export struct {
	stem    string
	seen    map[uint64]bool
	pending [2][]byte // rejected, then accepted
}

func newExport(name string) *export {
	dir := os.Getenv(CommandsEnv)
	if dir == "" {
		return nil
	}
	return &export{stem: filepath.Join(dir, name), seen: map[uint64]bool{}}
}

const maxPending = 4 << 20

func (e *export) add(line string, accepted bool) error {
	if e == nil || e.seen[fingerprint(line)] || strings.Contains(line, "\n") {
		return nil
	}
	e.seen[fingerprint(line)] = true
	// Paper's way to reach a vanilla command is no part of the game's grammar.
	line = strings.TrimPrefix(line, "minecraft:")
	pending := &e.pending[bit(accepted)]
	if *pending = append(append(*pending, line...), '\n'); len(*pending) > maxPending {
		return e.flush()
	}
	return nil
}

// flush appends to each file in one write, so that processes do not mix their lines.
func (e *export) flush() (err error) {
	if e == nil {
		return nil
	}
	for i, extension := range []string{".rejected", ".txt"} {
		if len(e.pending[i]) > 0 {
			err = errors.Join(err, os.MkdirAll(filepath.Dir(e.stem), 0o755), appendFile(e.stem+extension, e.pending[i]))
			e.pending[i] = nil
		}
	}
	return err
}

func appendFile(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}
