package director

import (
	"fmt"
	"strings"
	"time"

	"chessuhc/director/cards"
)

// msg returns a message of the catalogue "game".
func msg(id string, args ...Arg) Text { return Say("game."+id, args...) }

// refusal returns the reason why something cannot be done.
func refusal(id string, args ...Arg) *Text { return new(msg(id, args...)) }

func local(words cards.Words) Text { return Text{Local: words} }

// both puts two sentences on one line.
func both(first, second Text) Text { return msg("both", With("First", first), With("Second", second)) }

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

func withKeyword(k *cards.Keyword) Arg  { return With("Keyword", local(k.Name)) }
func withSigned(name string, n int) Arg { return With(name, Plain(fmt.Sprintf("%+d", n))) }

// withLength spells out a length of time, which both languages write alike: 20 min, 1 h 30 s.
func withLength(t Ticks) Arg { return With("Time", spelled(t)) }

// withAge gives how long ago something was: in seconds or, from a minute on, in minutes.
func withAge(t Ticks) Arg {
	if t >= minute {
		t -= t % minute
	}
	return With("Age", spelled(t))
}

const minute = 60 * Second

func spelled(t Ticks) Text {
	var parts []string
	for _, unit := range []struct {
		name   string
		length Ticks
	}{{"h", 60 * minute}, {"min", minute}, {"s", Second}} {
		if t >= unit.length || unit.length == Second && parts == nil {
			parts, t = append(parts, fmt.Sprint(t/unit.length, " ", unit.name)), t%unit.length
		}
	}
	return Plain(strings.Join(parts, " "))
}

const tickLength = time.Second / time.Duration(Second)

// ticksOf rounds up, so that no time is ever taken for none.
func ticksOf(d time.Duration) Ticks { return Ticks((d + tickLength - 1) / tickLength) }

func durationOf(t Ticks) time.Duration { return time.Duration(t) * tickLength }
