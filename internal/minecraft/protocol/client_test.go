package protocol

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"chessuhc/director"
)

// script answers each command with the next reply, and notes the commands.
type script struct{ replies, commands []string }

func (s *script) Exec(_ context.Context, command string) (string, error) {
	s.commands = append(s.commands, command)
	reply := s.replies[0]
	s.replies = s.replies[1:]
	return reply, nil
}

func answering(replies ...string) (Client, *script) {
	s := &script{replies: replies}
	return Client{Conn: s}, s
}

const pollReply = `Storage chessuhc:io has the following contents: '{run:2,batch:9,tick:500,world:77,build:5,more:1,` +
	`players:[{i:4,f:2109,v:11,p:[-0.5d,64.0d,1.0E-4d]},{i:5,f:2,p:[1.0d,2.0d,3.0d]}],worn:[{i:4,h:22,a:289,m:-199}],new:[{uuid:[I;0,0,0,1],name:".Big Al"}],` +
	`events:[{kind:"death",n:3,tick:499,salt:8,who:0,by:4,kept:2,pos:[1.5d,2.0d,3.5d],uuid:[I;-1,65538,196612,5]}]}'`

func TestPollReadsRowsAndEvents(t *testing.T) {
	l, _ := answering(pollReply)
	got, err := l.Poll(t.Context(), false)
	if err != nil {
		t.Fatal(err)
	}
	want := Poll{
		Build: 5, World: 77, Applied: Mark{2, 9}, Tick: 500, Online: 3, More: true,
		New: []Player{{"00000000-0000-0000-0000-000000000001", ".Big Al"}},
		Players: map[int]Row{
			4: {Mode: director.Adventure, Alive: true, Overworld: true, Held: true, Live: true, Sum: 2048, Health: 11, Attributes: &Attributes{22, 29, -20}, At: director.Spot{X: -0.5, Y: 64, Z: 0.0001}},
			5: {Mode: director.Spectator}, // its position is another player's leftover
		},
		Events: []Event{{Key: Key{3, 499, 8}, Kind: Death, By: 4, Kept: true, At: director.Spot{X: 1.5, Y: 2, Z: 3.5}, UUID: "ffffffff-0001-0002-0003-000400000005"}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAMisshapenPollIsUnclearAndIsNotQuoted(t *testing.T) {
	for _, reply := range []string{"", pollReply[:150], pollReply + "There are 3", "Saved the game" + pollReply, "Storage chessuhc:io has the following contents: {}"} {
		l, _ := answering(reply)
		if _, err := l.Poll(t.Context(), false); !errors.Is(err, ErrUnclear) || strings.Contains(err.Error(), "64.0") {
			t.Errorf("reply %q gave %v", reply, err)
		}
	}
}

func TestSendTellsFailedFromNotUnderstood(t *testing.T) {
	l, _ := answering(fmt.Sprint("Running function chessuhc:batchFunction chessuhc:batch returned ", unparsedBit|0b1110), "#unparsed has 8 [cu.v]")
	failures, err := l.Send(t.Context(), 1, Batch{Commands: []Command{
		{Text: "a", Must: "succeed"}, {Text: "b"}, {Text: "c", Must: "build"}, {Text: "tellraw secret"},
	}})
	want := "[the command to build failed the command to run 'tellraw' was not understood by the server]"
	if got := fmt.Sprint(failures); got != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestSplitKeepsOrderTiesAndLimits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var commands []Command
		for i := range rapid.IntRange(0, 120).Draw(t, "count") {
			text := strings.Repeat(rapid.SampledFrom([]string{"a", "'", `\`, "é"}).Draw(t, "letter"), rapid.IntRange(1, 250).Draw(t, "length"))
			commands = append(commands, Command{Text: text, Tied: i%2 == 1 && rapid.Bool().Draw(t, "tied")})
		}
		batches, refused := Split(Mark{999_999, 999_999_000}, commands)
		var sent []Command
		for i, b := range batches {
			l, server := answering("Running function chessuhc:batchFunction chessuhc:batch returned 0")
			if _, err := l.Send(context.Background(), 1_000_000_000, b); err != nil || len(server.commands[0]) > 1200 || len(b.Commands) > 30 {
				t.Fatalf("batch %d: %v, %d bytes, %d commands", i, err, len(server.commands[0]), len(b.Commands))
			}
			if b.N != 999_999_001+i || b.Commands[0].Tied {
				t.Fatalf("batch %d is numbered %d, and starts with %+v", i, b.N, b.Commands[0])
			}
			sent = append(sent, b.Commands...)
		}
		if len(refused) > 0 || !cmp.Equal(sent, commands) {
			t.Fatalf("%d refused; %d of %d sent", len(refused), len(sent), len(commands))
		}
	})
}

func TestSplitReportsWhatCannotBeSent(t *testing.T) {
	batches, refused := Split(Mark{1, 0}, []Command{{Text: strings.Repeat("x", 1200)}, {Text: "say a\nop me"}, {Text: "fine"}})
	if len(refused) != 2 || len(batches) != 1 || batches[0].Commands[0].Text != "fine" {
		t.Errorf("got %+v, refused %v", batches, refused)
	}
}

func TestNamesMayHoldAnything(t *testing.T) {
	const a, b, c = "00000000-0000-0000-0000-00000000000a", "00000000-0000-0000-0000-00000000000b", "00000000-0000-0000-0000-00000000000c"
	l, _ := answering("There are 3 of a max of 20 players online: .Big Al (" + a + "), x, ( (" + b + "), Bound (" + c + ")")
	got, err := l.Name(t.Context(), []Player{{UUID: a}, {UUID: b}, {UUID: "gone"}})
	if want := []Player{{a, ".Big Al"}, {b, "x, ("}}; err != nil || !cmp.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}
