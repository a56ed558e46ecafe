// Package terrain decides where things go on the board: players on safe
// ground, structures on level ground, and the pre-generation of its chunks.
//
// It sees the world only through a Survey and an Exec, which the caller
// supplies. It keeps no state of its own: the caller stores Sites and Pregen.
package terrain

import (
	"context"
	"fmt"

	"chessuhc/director"
)

// Column is a vertical line of blocks.
type Column struct{ X, Z int }

// Ground is the top of a column.
type Ground struct {
	Y     int  // the first free y over the heightmap motion_blocking_no_leaves
	Safe  bool // solid, dry, and with head room
	Water bool
}

// Survey returns the ground of each column, in order. It loads a column's
// chunk, reads it and puts its force-loading back as it was, in one step. The
// server stalls while it generates a new chunk, so columns are costly.
type Survey func(ctx context.Context, columns []Column) ([]Ground, error)

// Exec runs one command over RCON and returns the reply. An error means that
// the server was not reached, never that the command failed.
type Exec func(ctx context.Context, command string) (string, error)

// Command is a line to run inside a function.
type Command struct {
	Text    string
	MayFail bool // it fails when there is nothing to do
}

// The overworld's lowest and highest blocks.
const worldBottom, worldTop = -64, 319

// surveyBatch is how many columns a Survey reads for the price of one.
const surveyBatch = 8

// maxVolume is the most blocks that one fill or fillbiome covers by default.
const maxVolume = 32768

// standable reports whether a player or a building can go on g.
func (g Ground) standable() bool {
	return g.Safe && !g.Water && g.Y > worldBottom && g.Y < director.SkyFloor
}

// surveyor asks about each column once.
type surveyor struct {
	survey Survey
	known  map[Column]Ground
}

func newSurveyor(survey Survey) *surveyor { return &surveyor{survey, map[Column]Ground{}} }

// learn puts the columns in s.known, with one call at most.
func (s *surveyor) learn(ctx context.Context, columns []Column) error {
	var fresh []Column
	asked := map[Column]bool{}
	for _, c := range columns {
		if _, known := s.known[c]; !known && !asked[c] {
			fresh, asked[c] = append(fresh, c), true
		}
	}
	if err := ctx.Err(); err != nil || len(fresh) == 0 {
		return err
	}
	grounds, err := s.survey(ctx, fresh)
	if err != nil {
		return fmt.Errorf("survey the ground: %w", err)
	}
	if len(grounds) != len(fresh) {
		return fmt.Errorf("survey the ground: %d answers for %d columns", len(grounds), len(fresh))
	}
	for i, c := range fresh {
		s.known[c] = grounds[i]
	}
	return nil
}
