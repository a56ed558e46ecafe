package link_test

import (
	"errors"
	"strings"
	"testing"

	"chessuhc/internal/link"
	"chessuhc/internal/rig"
	"chessuhc/rcon"
)

func TestThePackRunsABatchAtMostOnceAndInTurn(t *testing.T) {
	r, err := rig.NewServer(rig.Options{Dir: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	r.Server.Advance(1)
	client := rcon.New(r.Server.Addr(), r.Server.Password())
	defer client.Close()

	commands := []link.Command{{Text: "scoreboard players add #count cu.v 1"}, {Text: "kill @a", Must: "find someone"}}
	for i, step := range []struct {
		mark  link.Mark
		want  error
		count string
	}{
		{link.Mark{Run: 1, N: 1}, nil, "has 1 "},
		{link.Mark{Run: 1, N: 1}, nil, "has 1 "}, // a resend gets the same answer
		{link.Mark{Run: 1, N: 3}, link.ErrOutOfTurn, "has 1 "},
		{link.Mark{Run: 1, N: 2}, nil, "has 2 "},
		{link.Mark{Run: 1, N: 1}, link.ErrOutOfTurn, "has 2 "},
		{link.Mark{Run: 2, N: 2}, link.ErrOutOfTurn, "has 2 "},
		{link.Mark{Run: 2, N: 1}, nil, "has 3 "},
		{link.Mark{Run: 1, N: 3}, link.ErrOutOfTurn, "has 3 "},
	} {
		failures, err := link.Link{Conn: client}.Send(t.Context(), link.Batch{Mark: step.mark, Commands: commands})
		count := r.Server.RCON("scoreboard players get #count cu.v")
		if !errors.Is(err, step.want) || err == nil && len(failures) != 1 || !strings.Contains(count, step.count) {
			t.Errorf("step %d: %v, %v, %s", i, failures, err, count)
		}
	}
}
