package recorder

import (
	"math"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/history"
)

// Setting is what a finished game's file says besides its history.
type Setting struct {
	Dir       string // the config's folder
	Minecraft string
	Language  string
	Cards     *cards.Set
	Centre    [2]int
	Landmarks []history.Landmark
	// Committed reads the stretches that are stored, in order.
	Committed func(each func(Stretch)) error
}

// File keeps a game that is over, in place of any earlier file of it.
func (r *Recorder) File(game director.State, in Setting) error {
	read := func(each func(Stretch)) (err error) {
		if !r.Pending.Fresh {
			err = in.Committed(each)
		}
		each(r.Pending)
		return err
	}
	g := &history.Game{
		Format: history.Format, ID: r.GameID, Started: r.Started, Minecraft: in.Minecraft, Language: in.Language,
		Square: game.Square, Centre: in.Centre, Length: int(math.Ceil(seconds(game.Played))), Landmarks: in.Landmarks,
	}
	if err := read(func(s Stretch) { g.Moments = append(g.Moments, s.Moments...) }); err != nil {
		return err
	}
	for _, m := range g.Moments {
		if m.Is(director.MomentEnd) {
			g.Winner = m.Camp
		}
	}
	g.Camps, g.Cards = history.Names(in.Cards)
	for _, seat := range game.Seats {
		g.Seats = append(g.Seats, history.Seat{Seat: seat.Number, Name: seat.Name, Role: seat.Role, Camp: seat.Camp, Alive: seat.Alive, UUID: string(seat.Player)})
	}
	return history.SaveWith(in.Dir, g, func(write func([]history.Frame)) error {
		return read(func(s Stretch) { write(s.Frames) })
	})
}
