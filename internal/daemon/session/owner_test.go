package session

import (
	"errors"
	"testing"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
)

func TestWhoMayRefereeAWorld(t *testing.T) {
	const me, other, here = 1, 2, 7
	var (
		newcomer = stake{owner: me, revision: -1}
		idle     = stake{owner: me, world: here, run: 3, revision: -10}
		playing  = stake{owner: me, world: here, run: 3, revision: 10}
		holding  = stake{owner: me, world: here, run: 3, revision: -10, holds: true}

		starting, running, takingOver = ownership{}, ownership{owned: true}, ownership{takeOver: true}
		errClaim                      = errors.New("it claims the world")
	)
	world := func(owner, revision, run int) protocol.Poll {
		return protocol.Poll{World: here, Owner: owner, Revision: revision, Applied: at(run, 5)}
	}
	firstRelease := protocol.Poll{World: here, Held: 4}
	for name, c := range map[string]struct {
		process ownership
		mine    stake
		poll    protocol.Poll
		want    error
	}{
		"a world that nobody has":                     {starting, newcomer, world(0, 0, 0), errClaim},
		"its own game":                                {running, playing, world(me, 10, 3), nil},
		"its own game, not yet told the last step":    {starting, playing, world(me, 9, 3), nil},
		"its own lobby, not yet told of at all":       {starting, playing, world(me, -9, 3), nil},
		"its own game, after batches it never saved":  {starting, playing, world(me, 10, 4), nil},
		"a crash that undid its claim":                {running, playing, world(other, -4, 2), errClaim},
		"scores that were wiped":                      {running, playing, protocol.Poll{World: here, Held: 4}, errClaim},
		"another's game":                              {starting, newcomer, world(other, 4, 1), ErrOwned},
		"another's game, where it has played before":  {starting, idle, world(other, 4, 4), ErrOwned},
		"another's game, on purpose":                  {takingOver, newcomer, world(other, 4, 1), errClaim},
		"another's game, on purpose a second time":    {ownership{takeOver: true, owned: true}, playing, world(other, 4, 4), ErrOwned},
		"a world that another has left idle":          {starting, idle, world(other, -4, 4), errClaim},
		"another has come while it was idle":          {running, idle, world(other, -4, 4), ErrShared},
		"another has ended its game":                  {running, playing, world(other, -4, 4), ErrSuperseded},
		"another ended its game while it was away":    {starting, playing, world(other, -4, 4), ErrSuperseded},
		"an old copy of the state file":               {starting, playing, world(me, 11, 3), ErrOwned},
		"an old copy, whose game is over":             {starting, playing, world(me, -11, 3), ErrSuperseded},
		"an old copy, with no game on either side":    {starting, idle, world(me, -11, 3), errClaim},
		"a copy has started while it runs":            {running, playing, world(me, 10, 4), ErrOwned},
		"a game of the first release":                 {starting, newcomer, firstRelease, ErrOwned},
		"the same, in a world where it has played":    {starting, idle, firstRelease, ErrOwned},
		"its own game of the first release":           {starting, playing, firstRelease, errClaim},
		"players whom its first release left altered": {starting, holding, firstRelease, errClaim},
	} {
		claim, got := c.process.judge(c.mine, c.poll, false)
		if claim && got == nil {
			got = errClaim
		}
		if got != c.want { //nolint:errorlint // they all wrap ErrOtherWorld, and must be told apart
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAnIdleDaemonStandsAsideUntilAskedOrAlone(t *testing.T) {
	mine, poll := stake{owner: 1, revision: -1}, protocol.Poll{Owner: 2, Revision: -1}
	o := ownership{owned: true}
	for range 3 * goneAfter {
		poll.Applied.N++
		if _, err := o.judge(mine, poll, false); !errors.Is(err, ErrShared) {
			t.Fatalf("while the other sends batches: got %v", err)
		}
	}
	if claim, err := o.judge(mine, poll, true); !claim || err != nil {
		t.Errorf("at the host's command: got %t, %v", claim, err)
	}
	for polls := 2; polls <= goneAfter; polls++ {
		if claim, _ := o.judge(mine, poll, false); claim != (polls == goneAfter) {
			t.Errorf("after %d polls with no batch: claimed %t", polls, claim)
		}
	}
}

func TestARevisionSaysWhetherAGameIsOpen(t *testing.T) {
	for _, c := range []struct {
		game director.State
		want int
	}{
		{director.State{}, -1},
		{director.State{Phase: director.Lobby}, 1},
		{director.State{Phase: director.Ended, Revision: 41}, 42},
		{director.State{Revision: 42}, -43},
	} {
		if got := revisionOf(c.game); got != c.want {
			t.Errorf("%v at revision %d: got %d, want %d", c.game.Phase, c.game.Revision, got, c.want)
		}
	}
}
