// Package history keeps finished games, each as one JSON file, and reads their
// moments: as each person's result, and as a story.
//
// A Game holds every secret. The caller saves it only once the game is over,
// and removes it if the game is reopened.
package history

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"chessuhc/internal/files/atomicfile"
)

// ErrNoGame is the error of Latest when no game has finished.
var ErrNoGame = errors.New("no game has finished yet")

// ErrNewer ends the error about a file that a later release wrote.
var ErrNewer = errors.New("update chessuhc")

var validID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]*$`)

// Path returns the file of a game, given the config's folder.
func Path(dir, id string) string { return filepath.Join(dir, "games", id+".json") }

// Save writes g to Path(dir, g.ID), whole or not at all.
func Save(dir string, g *Game) error {
	return SaveWith(dir, g, func(write func([]Frame)) error {
		write(g.Frames)
		return nil
	})
}

// SaveWith is Save with the frames apart. They are most of a game, and need never be in memory all at once.
func SaveWith(dir string, g *Game, frames func(write func([]Frame)) error) error {
	if !validID.MatchString(g.ID) {
		return fmt.Errorf("save game: %q cannot name a file", g.ID)
	}
	err := replaceFile(Path(dir, g.ID), func(w io.Writer) error { return encode(w, *g, frames) })
	if err != nil {
		return fmt.Errorf("save game %s: %w", g.ID, err)
	}
	return nil
}

// encode relies on Frames being a Game's last field.
func encode(w io.Writer, g Game, frames func(write func([]Frame)) error) error {
	g.Frames = []Frame{}
	head, err := json.Marshal(g)
	if err != nil {
		return err
	}
	out, separator := bufio.NewWriter(w), ""
	fmt.Fprintf(out, "%s", bytes.TrimSuffix(head, []byte("]}")))
	encoder := json.NewEncoder(out)
	var unwritten error
	unread := frames(func(some []Frame) {
		for _, frame := range some {
			fmt.Fprint(out, separator)
			unwritten, separator = cmp.Or(unwritten, encoder.Encode(frame)), ","
		}
	})
	fmt.Fprintln(out, "]}")
	return cmp.Or(unread, unwritten, out.Flush())
}

// Remove forgets a game that is reopened. It is not an error if there is none.
func Remove(dir, id string) error {
	if err := os.Remove(Path(dir, id)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Load reads a game's JSON file.
func Load(path string) (*Game, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return decode(path, data)
}

// LoadWithoutFrames is Load for a reader of many games. It does not parse the frames, which are
// most of a file, when they stand last as Save leaves them. A file that a tool has rewritten is parsed whole.
func LoadWithoutFrames(path string) (*Game, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	head, frames, found := bytes.Cut(data, []byte(`,"frames":[`))
	frames, closed := bytes.CutSuffix(bytes.TrimSpace(frames), []byte("]}"))
	// A last frame ends with its brace. A file cut off just after a frame has only the bracket of its spots.
	if found && closed && !bytes.HasSuffix(frames, []byte("]")) && bytes.Contains(head, []byte(`,"moments":`)) {
		return decode(path, append(head, '}'))
	}
	return decode(path, data)
}

func decode(path string, data []byte) (*Game, error) {
	// A field of the wrong type does not stop Unmarshal, so Format is read even from a newer layout.
	g := new(Game)
	err := json.Unmarshal(data, g)
	if g.Format > Format {
		return nil, fmt.Errorf("%s is in format %d, and this chessuhc reads up to format %d; %w", path, g.Format, Format, ErrNewer)
	}
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is && wrong.Field != "" {
		err = fmt.Errorf("its %q holds the wrong kind of value", wrong.Field)
	} else if err != nil {
		err = errors.New("it is cut short, or is not a JSON object")
	} else {
		err = g.Validate()
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged or is not a finished game: %w", path, err)
	}
	return g, nil
}

// Find reads the game with an id. The error is fs.ErrNotExist when there is none.
func Find(dir, id string) (*Game, error) {
	if !validID.MatchString(id) {
		return nil, fmt.Errorf("game %q: %w", id, fs.ErrNotExist)
	}
	return Load(Path(dir, id))
}

// Latest reads the newest finished game.
func Latest(dir string) (*Game, error) {
	ids, err := IDs(dir)
	if err != nil {
		return nil, err
	}
	if len(ids) == 0 {
		return nil, ErrNoGame
	}
	return Find(dir, ids[0])
}

// IDs lists the finished games, newest first.
func IDs(dir string) ([]string, error) {
	ids, _, err := List(dir)
	return ids, err
}

// List is IDs, and also names the files that look like games but whose names cannot be ids.
func List(dir string) (ids, misnamed []string, err error) {
	entries, err := os.ReadDir(filepath.Join(dir, "games"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	for _, entry := range entries {
		ext := filepath.Ext(entry.Name())
		switch id := strings.TrimSuffix(entry.Name(), ext); {
		case entry.IsDir() || entry.Name()[0] == '.' || !strings.EqualFold(ext, ".json"):
		case ext == ".json" && validID.MatchString(id):
			ids = append(ids, id)
		default:
			misnamed = append(misnamed, id)
		}
	}
	slices.Sort(ids)
	slices.Reverse(ids)
	return ids, misnamed, nil
}

// Validate checks what readers of a game rely on.
func (g *Game) Validate() error {
	switch {
	case g.Format < 1:
		return errors.New(`it has no "format"`)
	case g.Square < 1:
		return errors.New(`it has no "square_size"`)
	case len(g.Seats) == 0:
		return errors.New(`it has no "seats"`)
	case g.Length < 0:
		return errors.New(`its "length" is negative`)
	}
	seated := map[int]bool{0: true}
	for _, s := range g.Seats {
		if seated[s.Seat] {
			return fmt.Errorf("%s has no seat of their own", s.Name)
		}
		seated[s.Seat] = true
	}
	for i, m := range g.Moments {
		if !seated[m.Seat] || !seated[m.Target] {
			return fmt.Errorf("moment %d names a seat that is not in the game", i+1)
		}
	}
	return nil
}

func replaceFile(path string, fill func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return atomicfile.Fill(path, 0o644, fill)
}
