package director

import (
	"fmt"
	"time"

	"chessuhc/director/cards"
)

// msg returns a message of the catalogue "game".
func msg(id string, args ...Arg) Text { return Say("game."+id, args...) }

// refusal returns the reason why something cannot be done.
func refusal(id string, args ...Arg) *Text { return new(msg(id, args...)) }

func local(words cards.Words) Text { return Text{Local: words} }

func withName(name string) Arg          { return With("Name", Plain(name)) }
func withCount(n int) Arg               { return With("Count", Number(n)) }
func withSquare(q Square) Arg           { return With("Square", Plain(q.String())) }
func withPower(card cards.Card) Arg     { return With("Power", local(card.Name)) }
func withVerb(verb string) Arg          { return With("Verb", Plain(verb)) }
func withList(items []Text) Arg         { return With("List", Text{List: items}) }
func (r *Rules) withRole(id string) Arg { return With("Role", local(r.unit(id).Name)) }
func (r *Rules) withCamp(id string) Arg { return With("Camp", local(r.nation(id).Name)) }

// withTime gives a time as a clock shows it, rounded up: 0:05, 4:32, 1:20:00.
func withTime(t Ticks) Arg {
	s := (max(t, 0) + Second - 1) / Second
	if s >= 3600 {
		return With("Time", Plain(fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)))
	}
	return With("Time", Plain(fmt.Sprintf("%d:%02d", s/60, s%60)))
}

// ticksOf rounds up, so that no time is ever taken for none.
func ticksOf(d time.Duration) Ticks {
	const tick = time.Second / time.Duration(Second)
	return Ticks((d + tick - 1) / tick)
}
