package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chessuhc/director"
)

// Command is one act of the host. Its Spec says which fields it uses.
type Command struct {
	Name      string     `json:"name"`
	Player    string     `json:"player,omitempty"`
	With      string     `json:"with,omitempty"`
	Role      string     `json:"role,omitempty"`
	Count     int        `json:"count,omitempty"`
	Seconds   int        `json:"seconds"`
	Apply     bool       `json:"apply,omitempty"`
	Undo      bool       `json:"undo,omitempty"`
	Structure *Structure `json:"structure,omitempty"`
	Language  string     `json:"language,omitempty"` // of the reply; "" for the config's
}

// Spec is a row of the table of host commands.
type Spec struct {
	Name  string
	Args  []Arg
	Flags []Flag

	// The command line's help. A command with no Short is not on the command line.
	Short, Long, Example string
	Referee              bool // listed among the referee's tools

	// The panel and the dashboard offer a button in these phases, and ask for each
	// Arg that has Among. The button's words are "commands.<name>" in the catalogues.
	During  []director.Phase
	Confirm bool // the button asks first

	// Event is what the director is told. A command that has none changes the settings, and has a function in the daemon.
	Event func(Command) director.Event
}

// Arg is an argument of a command. It has either Text or Number, which point at its field.
type Arg struct {
	Word     string // on the usage line
	Field    string // in JSON
	Optional bool
	Text     func(*Command) *string
	Number   func(*Command) *int
	Among    func(Player) bool // for a player: who can be picked
}

// Flag is an option of a command.
type Flag struct {
	Name, Help string
	Field      func(*Command) *bool
}

// Find returns the Spec of a command.
func Find(name string) (Spec, bool) {
	i := slices.IndexFunc(Specs, func(s Spec) bool { return s.Name == name })
	if i < 0 {
		return Spec{}, false
	}
	return Specs[i], true
}

// Usage returns the arguments as they are typed, such as "PLAYER [ROLE]".
func (s Spec) Usage() string {
	words := make([]string, len(s.Args))
	for i, arg := range s.Args {
		if words[i] = arg.Word; arg.Optional {
			words[i] = "[" + arg.Word + "]"
		}
	}
	return strings.Join(words, " ")
}

// Arity returns the fewest and the most arguments that the command takes.
func (s Spec) Arity() (fewest, most int) {
	for _, arg := range s.Args {
		if !arg.Optional {
			fewest++
		}
	}
	return fewest, len(s.Args)
}

// Parse reads typed arguments, whose number the caller has checked against Arity.
func (s Spec) Parse(words []string) (Command, error) {
	cmd := Command{Name: s.Name}
	for i, word := range words {
		arg := s.Args[i]
		if arg.Text != nil {
			*arg.Text(&cmd) = word
			continue
		}
		n, err := strconv.ParseUint(word, 10, 31)
		if err != nil {
			return cmd, fmt.Errorf("%s must be a whole number from 0 up, not %q", arg.Word, word)
		}
		*arg.Number(&cmd) = int(n)
	}
	return cmd, nil
}

// Offered reports whether the command has a button now: the phase is right, and its first argument has someone to pick.
func (s Spec) Offered(status Status) bool {
	inTime := slices.ContainsFunc(s.During, func(p director.Phase) bool { return p.String() == status.Phase })
	return inTime && (len(s.Args) == 0 || s.Args[0].Among == nil || len(s.Args[0].Choices(status)) > 0)
}

// Choices lists the players who can be picked for an argument that has Among.
func (a Arg) Choices(status Status) []Player {
	return slices.DeleteFunc(slices.Clone(status.Players), func(p Player) bool { return !a.Among(p) })
}

// DecodeCommand reads a command's JSON. It refuses an unknown field and a timer
// with no seconds, since either would set the clock to zero.
func DecodeCommand(body []byte) (Command, error) {
	var given struct {
		Command
		Seconds *int `json:"seconds"`
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	switch err := decoder.Decode(&given); {
	case err != nil:
		return Command{}, err
	case decoder.More():
		return Command{}, errors.New("something follows the command")
	case given.Seconds != nil:
		given.Command.Seconds = *given.Seconds
	case given.Name == "timer":
		return Command{}, errors.New(`timer needs "seconds"`)
	}
	return given.Command, nil
}
