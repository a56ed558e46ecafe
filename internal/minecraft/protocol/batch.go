package protocol

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/snbt"
)

const (
	// A packet that TCP splits makes the server hang up, so stay under a network's segment size.
	packetBytes = 1200
	// The pack answers with one int: a bit for each command, and one for "did not parse".
	batchCommands = 30
	unparsedBit   = 1 << batchCommands

	// Room is how many bytes of commands, as Size counts them, fit in one batch.
	Room = packetBytes - len("function chessuhc:batch {owner:1000000000,run:1000000,n:1000000000,do:[]}")
)

// Command is one line of a batch.
type Command struct {
	Text string `json:"text"`
	// Many right commands fail, such as clearing an effect that is absent. Must
	// says what this one is for, if its failure should be reported. It holds no secret.
	Must string `json:"must,omitempty"`
	// Tied keeps it in one batch with the command before it, and so in one tick.
	Tied bool `json:"tied,omitempty"`
}

// Size is the bytes that a command takes up in a batch.
func Size(text string) int { return len(snbt.Quote(text)) + len(",") }

// Mark numbers a batch. Runs only go up, and count their batches from 1.
type Mark struct {
	Run int `json:"run"`
	N   int `json:"n"`
}

// Before reports whether m is an earlier batch than o.
func (m Mark) Before(o Mark) bool {
	return cmp.Or(cmp.Compare(m.Run, o.Run), cmp.Compare(m.N, o.N)) < 0
}

// Batch is some commands that the pack runs in one tick, at most once.
type Batch struct {
	Mark
	Commands []Command `json:"commands"`
}

// Split packs commands, in order, into the batches that follow last. A command
// that cannot be sent, with those tied to it, comes back as a Failure instead.
func Split(last Mark, commands []Command) (batches []Batch, refused []Failure) {
	free := 0
	for len(commands) > 0 {
		n := 1
		for n < len(commands) && commands[n].Tied {
			n++
		}
		group := commands[:n]
		commands = commands[n:]
		size, err := measure(group)
		if err != nil {
			refused = append(refused, Failure{group[0], err.Error()})
			continue
		}
		if size > free || len(batches[len(batches)-1].Commands)+n > batchCommands {
			last.N++
			batches, free = append(batches, Batch{Mark: last}), Room
		}
		open := &batches[len(batches)-1]
		open.Commands, free = append(open.Commands, group...), free-size
	}
	return batches, refused
}

// Space is what is left of a batch.
type Space struct{ bytes, commands int }

// RoomAfter returns the space in the last batch that Split makes of commands, or a whole batch's if there are none.
func RoomAfter(commands []Command) Space {
	space := Space{Room, batchCommands}
	if batches, _ := Split(Mark{}, commands); len(batches) > 0 {
		for _, c := range batches[len(batches)-1].Commands {
			space.Take(c)
		}
	}
	return space
}

// Take uses up the space for a command, and reports whether there was enough.
func (s *Space) Take(c Command) bool {
	s.bytes, s.commands = s.bytes-Size(c.Text), s.commands-1
	return s.bytes >= 0 && s.commands >= 0
}

func measure(group []Command) (size int, err error) {
	for _, c := range group {
		if strings.ContainsFunc(c.Text, func(r rune) bool { return r < ' ' }) {
			return 0, errors.New("holds a control character")
		}
		size += Size(c.Text)
	}
	if size > Room || len(group) > batchCommands {
		return 0, errors.New("is too long for one RCON packet")
	}
	return size, nil
}

// Failure is a command that did not do its job.
type Failure struct {
	Command Command
	Why     string
}

// String names the command by its purpose, or its first word: the rest may be secret.
func (f Failure) String() string {
	verb, _, _ := strings.Cut(f.Command.Text, " ")
	return fmt.Sprintf("the command to %s %s", cmp.Or(f.Command.Must, "run '"+verb+"'"), f.Why)
}

// ErrOutOfTurn says that the pack expected another batch: the server has lost some, or run later ones.
var ErrOutOfTurn = errors.New("batch out of turn")

var (
	batchReply    = regexp.MustCompile(`^Running function chessuhc:batch\S*?\s*Function chessuhc:batch\S* returned (-?\d+)\s*$`)
	unparsedReply = regexp.MustCompile(`^#unparsed has (\d+) `)
)

// Send runs a batch. After an error it is safe to send the same batch again.
func (l Client) Send(ctx context.Context, owner int, b Batch) ([]Failure, error) {
	quoted := make([]string, len(b.Commands))
	for i, c := range b.Commands {
		quoted[i] = snbt.Quote(c.Text)
	}
	arguments := fmt.Sprintf("{owner:%d,run:%d,n:%d,do:[%s]}", owner, b.Run, b.N, strings.Join(quoted, ","))
	command := "function chessuhc:batch " + arguments
	if l.Narrow && len(command) > NarrowBytes {
		if err := l.storePieces(ctx, arguments); err != nil {
			return nil, err
		}
		command = "function chessuhc:batch/joined with storage chessuhc:tmp pieces"
	}
	failed, err := l.askInt(ctx, command, batchReply)
	if err != nil {
		return nil, err
	}
	if failed < 0 {
		return nil, ErrOutOfTurn
	}
	unparsed := 0
	if failed&unparsedBit != 0 {
		if unparsed, err = l.askInt(ctx, "scoreboard players get #unparsed cu.v", unparsedReply); err != nil {
			return nil, err
		}
	}
	var failures []Failure
	for i, c := range b.Commands {
		switch bit := 1 << i; {
		case unparsed&bit != 0:
			failures = append(failures, Failure{c, "was not understood by the server"})
		case failed&bit != 0 && c.Must != "":
			failures = append(failures, Failure{c, "failed"})
		}
	}
	return failures, nil
}

// NarrowBytes is the longest request of a Narrow client: less than any network splits.
const NarrowBytes = 400

var storedReply = regexp.MustCompile(`^Modified storage|^Nothing changed`)

// storePieces leaves text in the server's storage, in parts that a macro joins again.
func (l Client) storePieces(ctx context.Context, text string) error {
	for i := range mc.PiecesOfBatch {
		prefix := fmt.Sprintf("data modify storage chessuhc:tmp pieces.p%d set value ", i)
		end := min(len(text), NarrowBytes)
		for end > 0 && (len(prefix)+Size(text[:end]) > NarrowBytes || end < len(text) && !utf8.RuneStart(text[end])) {
			end--
		}
		if _, err := l.ask(ctx, prefix+snbt.Quote(text[:end]), storedReply); err != nil {
			return err
		}
		text = text[end:]
	}
	return nil
}

func (l Client) askInt(ctx context.Context, command string, reply *regexp.Regexp) (int, error) {
	groups, err := l.ask(ctx, command, reply)
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(groups[1])
}

// Ack returns the command that takes the events up to k out of the ledger.
func Ack(k Key) Command {
	return Command{Text: fmt.Sprintf("function chessuhc:ledger/ack {n:%d,salt:%d}", k.N, k.Salt)}
}
