package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"chessuhc/director"
)

// Command is one act of the host. Its Spec says which fields it uses.
type Command struct {
	Name       string     `json:"name"`
	Player     string     `json:"player,omitempty"`
	With       string     `json:"with,omitempty"`
	Role       string     `json:"role,omitempty"`
	Text       string     `json:"text,omitempty"`
	Action     string     `json:"action,omitempty"`
	Preset     string     `json:"preset,omitempty"`
	Count      int        `json:"count,omitempty"`
	By         int        `json:"by,omitempty"` // add: change the count by this much, instead of setting it
	Seconds    int        `json:"seconds"`
	Apply      bool       `json:"apply,omitempty"`
	Fresh      bool       `json:"fresh,omitempty"`
	Undo       bool       `json:"undo,omitempty"`
	Structure  *Structure `json:"structure,omitempty"`
	BasedOn    *Structure `json:"based_on,omitempty"` // the structure as its editor was shown it
	FromButton bool       `json:"-"`                  // so a refusal names buttons, not commands
	Language   string     `json:"language,omitempty"` // of the reply; "" for the config's
}

// Spec is a row of the table of host commands.
type Spec struct {
	Name  string
	Args  []Arg
	Flags []Flag

	// The command line's help. A command with no Short is not on the command line.
	Short, Long, Example string
	Referee              bool // listed among the referee's tools

	// The panel and the dashboard offer a button in these phases, and ask for each Arg and Flag: see button.go.
	During  []director.Phase
	If      func(View) bool          // a further condition for the button, if any
	Confirm func(View, Command) bool // whether the button asks first; nil for never

	// Event is what the director is told. A command that has none changes the settings, and has a function in the daemon.
	Event func(Command) director.Event
}

// Arg is an argument of a command. It has either Text or Number, which point at its field.
type Arg struct {
	Word     string // on the usage line
	Field    string // in JSON
	Optional bool
	Rest     bool // it is the last, and takes all the words left
	Text     func(*Command) *string
	Number   func(*Command) *int
	Among    func(Player) bool // for a player: who can be picked
	Clock    bool              // the Number is seconds on the game clock
}

// Flag is an option of a command.
type Flag struct {
	Name, Help string // the Name is also its field in JSON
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
		if arg.Rest {
			return fewest, math.MaxInt
		}
	}
	return fewest, len(s.Args)
}

// Parse reads typed arguments, whose number the caller has checked against Arity.
func (s Spec) Parse(words []string) (Command, error) {
	cmd := Command{Name: s.Name}
	for i, word := range words {
		arg := s.Args[i]
		if arg.Rest {
			*arg.Text(&cmd) = strings.Join(words[i:], " ")
			break
		}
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

// DecodeCommand reads a command's JSON. It refuses an unknown field and a timer
// with no seconds, since either would set the clock to zero.
func DecodeCommand(body []byte) (Command, error) {
	var given struct {
		Command
		Seconds *int `json:"seconds"`
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&given)
	switch wrong, mistyped := errors.AsType[*json.UnmarshalTypeError](err); {
	case mistyped && wrong.Field != "":
		return Command{}, fmt.Errorf("%q cannot hold that %s", strings.TrimPrefix(wrong.Field, "Command."), wrong.Value)
	case mistyped:
		return Command{}, errors.New("it is not a JSON object")
	case err != nil:
		return Command{}, errors.New(strings.TrimPrefix(err.Error(), "json: "))
	case decoder.More():
		return Command{}, errors.New("something follows the command")
	case given.Seconds != nil:
		given.Command.Seconds = *given.Seconds
	case given.Name == "timer":
		return Command{}, errors.New(`timer needs "seconds"`)
	}
	return given.Command, nil
}
