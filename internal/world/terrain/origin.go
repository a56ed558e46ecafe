package terrain

import (
	"context"

	"chessuhc/director"
)

// Origin is where the board's centre is in the world. Everything counts from it, but for commands and replies.
type Origin struct {
	X int `json:"x"`
	Z int `json:"z"`
}

// ToWorld turns one of the director's spots into the world's.
func (o Origin) ToWorld(s director.Spot) director.Spot {
	return director.Spot{X: s.X + float64(o.X), Y: s.Y, Z: s.Z + float64(o.Z)}
}

// ToBoard undoes ToWorld.
func (o Origin) ToBoard(s director.Spot) director.Spot { return Origin{-o.X, -o.Z}.ToWorld(s) }

// Over makes a Survey of the world's columns into one of the board's.
func (o Origin) Over(survey Survey) Survey {
	return func(ctx context.Context, columns []Column) ([]Ground, error) {
		moved := make([]Column, len(columns))
		for i, c := range columns {
			moved[i] = Column{c.X + o.X, c.Z + o.Z}
		}
		return survey(ctx, moved)
	}
}

// Next is the centre of fresh ground to the east, for squares of this side. A whole board lies between the two, so
// that neither can be seen from the other, and the step keeps to the pattern of a chessboard world.
func (o Origin) Next(square int) Origin { return Origin{o.X + 2*boardSquares*square, o.Z} }

// Pair is x and z, as the config and JSON have them.
func (o Origin) Pair() [2]int { return [2]int{o.X, o.Z} }
