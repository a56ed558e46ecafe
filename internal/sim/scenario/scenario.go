// Package scenario plays a written script against the director, with no server,
// and compares what happens with what the script expects. docs/scenarios.md
// describes the format.
//
// It stands in for the daemon and the world only as far as the rules need:
// players go where they are sent, and nobody has health or items.
package scenario

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/rogpeppe/go-internal/txtar"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/setup/config"
)

const (
	scriptSection = "script"
	configSection = "config.yaml"
)

// Mismatch is the error of a scenario that ran, but not as it expects.
type Mismatch struct {
	Path string
	Diff string // unified, from the file to what happened
}

func (m *Mismatch) Error() string {
	return fmt.Sprintf("%s: the game went otherwise (- expected, + happened)\n%s", m.Path, strings.TrimRight(m.Diff, "\n"))
}

// Check plays the scenario in the file at path, with extra card files before its own.
func Check(path string, extra []cards.File) error {
	want, got, _, err := play(path, extra)
	if err != nil || bytes.Equal(want, got) {
		return err
	}
	_, hunks, _ := strings.Cut(string(diff.Diff("expected", want, "happened", got)), "+++ happened\n")
	return &Mismatch{Path: path, Diff: hunks}
}

// Rewrite plays the scenario like Check, and makes the file expect what
// happened. It reports whether that changed the file.
func Rewrite(path string, extra []cards.File) (changed bool, err error) {
	want, got, crlf, err := play(path, extra)
	if err != nil || bytes.Equal(want, got) {
		return false, err
	}
	if crlf {
		got = bytes.ReplaceAll(got, []byte("\n"), []byte("\r\n"))
	}
	return true, os.WriteFile(path, got, 0o644)
}

// ReadCards reads the card files of a folder, in order of name.
func ReadCards(dir string) ([]cards.File, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("read the cards: %w; name the folder that has the card files", err)
	}
	var files []cards.File
	for _, entry := range entries {
		if entry.IsDir() || !isYAML(entry.Name()) || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		name := filepath.Join(dir, entry.Name())
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, fmt.Errorf("read the cards: %w", err)
		}
		files = append(files, cards.File{Name: name, Data: data})
	}
	if files == nil {
		return nil, fmt.Errorf("%s holds no .yaml file; name the folder that has the card files", dir)
	}
	return files, nil
}

func isYAML(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".yaml" || ext == ".yml"
}

// play returns the file as it is and as it would be with the true outputs, both with plain line ends.
func play(path string, extra []cards.File) (want, got []byte, crlf bool, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, false, err
	}
	crlf = bytes.Contains(data, []byte("\r\n"))
	data = bytes.ReplaceAll(bytes.TrimPrefix(data, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
	f, err := open(txtar.Parse(data), extra)
	if err != nil {
		return nil, nil, false, fmt.Errorf("%s: %w", path, err)
	}
	want = txtar.Format(f.archive)
	output, err := runScript(newWorld(f), string(f.script.Data))
	if at := new(lineError); errors.As(err, &at) {
		return nil, nil, false, fmt.Errorf("%s:%d: %w", path, f.scriptLine+at.line, at.err)
	} else if err != nil {
		return nil, nil, false, fmt.Errorf("%s: %w", path, err)
	}
	f.script.Data = []byte(output)
	return want, txtar.Format(f.archive), crlf, nil
}

// file is a scenario, with its sections sorted out.
type file struct {
	archive    *txtar.Archive
	script     *txtar.File
	scriptLine int                        // of the section's marker
	rules      map[string]*director.Rules // by the name of a config section
}

func open(archive *txtar.Archive, extra []cards.File) (*file, error) {
	f := &file{archive: archive, rules: map[string]*director.Rules{}}
	cardFiles, configs := slices.Clone(extra), []txtar.File{{Name: configSection}}
	line := bytes.Count(archive.Comment, []byte("\n")) + 1
	for i, section := range archive.Files {
		switch name := section.Name; {
		case slices.ContainsFunc(archive.Files[:i], func(other txtar.File) bool { return other.Name == name }):
			return nil, fmt.Errorf("there are two sections named %q; keep one", name)
		case name == scriptSection:
			f.script, f.scriptLine = &archive.Files[i], line
		case name == configSection:
			configs[0] = section
		case isYAML(name) && path.Dir(name) == config.CardsFolder:
			cardFiles = append(cardFiles, cards.File{Name: name, Data: section.Data})
		case isYAML(name) && strings.HasPrefix(name, "config-"):
			configs = append(configs, section)
		default:
			return nil, fmt.Errorf("no section can be named %q; use script, config.yaml, config-NAME.yaml or cards/NAME.yaml", name)
		}
		line += 1 + bytes.Count(section.Data, []byte("\n"))
	}
	if f.script == nil {
		return nil, errors.New(`there is no script; put the line "-- script --" before the commands`)
	}
	for _, section := range configs {
		c, err := config.Parse(section.Name, section.Data, cardFiles)
		if err != nil {
			return nil, fmt.Errorf("the settings or cards have mistakes (lines count from the start of each section):\n%w", err)
		}
		f.rules[section.Name] = c.Rules
	}
	return f, nil
}
