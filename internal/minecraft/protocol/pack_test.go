package protocol_test

import (
	"errors"
	"strings"
	"testing"

	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/sim/rig"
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

	commands := []protocol.Command{{Text: "scoreboard players add #count cu.v 1"}, {Text: "kill @a", Must: "find someone"}}
	for i, step := range []struct {
		mark  protocol.Mark
		want  error
		count string
	}{
		{protocol.Mark{Run: 1, N: 1}, nil, "has 1 "},
		{protocol.Mark{Run: 1, N: 1}, nil, "has 1 "}, // a resend gets the same answer
		{protocol.Mark{Run: 1, N: 3}, protocol.ErrOutOfTurn, "has 1 "},
		{protocol.Mark{Run: 1, N: 2}, nil, "has 2 "},
		{protocol.Mark{Run: 1, N: 1}, protocol.ErrOutOfTurn, "has 2 "},
		{protocol.Mark{Run: 2, N: 2}, protocol.ErrOutOfTurn, "has 2 "},
		{protocol.Mark{Run: 2, N: 1}, nil, "has 3 "},
		{protocol.Mark{Run: 1, N: 3}, protocol.ErrOutOfTurn, "has 3 "},
	} {
		failures, err := protocol.Client{Conn: client}.Send(t.Context(), 0, protocol.Batch{Mark: step.mark, Commands: commands})
		count := r.Server.RCON("scoreboard players get #count cu.v")
		if !errors.Is(err, step.want) || err == nil && len(failures) != 1 || !strings.Contains(count, step.count) {
			t.Errorf("step %d: %v, %v, %s", i, failures, err, count)
		}
	}
}
