// Package historytest makes up finished games of a real evening's size, for tests and benchmarks.
package historytest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/history"
)

var names = strings.Fields(`Mara Teo Yann Zoe xX_WWMMWWMMWW_Xx Ines Otto Pia Ugo Nox_77 Lumi CreeperWrangler Bastien Kiko 007
	Redstone_Rita Fennec .BedrockSam Odile Quill Sable Tamsin Vex Wren Ysolde Ash Bram Cleo Dov Elka`)

// Game is the nth of a series, one a day from 1 January 2026. It has 30 players and lasts up to two hours,
// with a frame as often as the recorder takes one and a power used every 20 s. The same n gives the same game.
func Game(n int) *history.Game {
	dice, set := rand.New(rand.NewPCG(1, uint64(n))), cards.Builtin()
	g := &history.Game{
		Format: history.Format, Started: time.Date(2026, 1, 1+n, 20, 30, 0, 0, time.UTC),
		Minecraft: "1.21.8", Language: "en", Square: 100,
	}
	g.ID = g.Started.Format("2006-01-02-150405-1")
	g.Camps, g.Cards = history.Names(set)
	roles := set.Roles()
	for i, who := range dice.Perm(len(names)) {
		role := roles[i%len(roles)]
		seat := history.Seat{Seat: 101 + i, Name: names[who], UUID: fmt.Sprintf("00000000-0000-4000-8000-%012d", who), Role: role.Unit.ID, Camp: role.Nation.ID, Alive: true}
		g.Seats = append(g.Seats, seat)
		g.Moments = append(g.Moments, history.Moment{Kind: "deal", Seat: seat.Seat, Name: seat.Name, UUID: seat.UUID, Role: seat.Role, Camp: seat.Camp})
	}
	living := make([]*history.Seat, len(g.Seats))
	for i := range living {
		living[i] = &g.Seats[i]
	}
	note := func(kind director.MomentKind, m history.Moment) {
		m.Kind, m.At, m.Clock = string(kind), float64(g.Length), g.Length
		g.Moments = append(g.Moments, m)
	}
	for slices.ContainsFunc(living, func(s *history.Seat) bool { return s.Camp != living[0].Camp }) {
		g.Length++
		if g.Length%(6<<(g.Length/3600)) == 0 {
			frame := history.Frame{At: float64(g.Length)}
			for _, s := range living {
				frame.Spots = append(frame.Spots, [3]int{s.Seat, dice.IntN(800) - 400, dice.IntN(800) - 400})
			}
			g.Frames = append(g.Frames, frame)
		}
		if g.Length%20 != 0 {
			continue
		}
		dice.Shuffle(len(living), func(i, j int) { living[i], living[j] = living[j], living[i] })
		a, b := living[0], living[1]
		note(director.MomentPower, history.Moment{Seat: b.Seat, Target: a.Seat, Card: set.Orders[dice.IntN(len(set.Orders))].ID, Square: "e4"})
		if g.Length%240 == 0 {
			note(director.MomentCapture, history.Moment{Seat: a.Seat, Target: b.Seat, Role: a.Role, Camp: a.Camp, Square: "e4", Cause: a.Name + " was slain by " + b.Name})
			a.Alive, living = false, living[1:]
		}
	}
	g.Winner = living[0].Camp
	note(director.MomentEnd, history.Moment{Camp: g.Winner})
	return g
}
