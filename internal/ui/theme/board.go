package theme

import "math"

// Side is the side of a square in the drawing. The board runs from 0 to 8*Side
// and is drawn as a map: north, which is rank 1, is at the top.
const Side = 100

// Square is a square of the drawn board.
type Square struct {
	Name, File, Rank string
	X, Y             int // its top left corner
	Dark             bool
}

// Squares returns the 64 squares.
func Squares() []Square {
	all := make([]Square, 0, 64)
	for rank := '1'; rank <= '8'; rank++ {
		for file := 'a'; file <= 'h'; file++ {
			square, _ := SquareNamed(string(file) + string(rank))
			all = append(all, square)
		}
	}
	return all
}

// SquareNamed finds a square such as "e5".
func SquareNamed(name string) (Square, bool) {
	if len(name) != 2 || name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8' {
		return Square{}, false
	}
	file, rank := int(name[0]-'a'), int(name[1]-'1')
	return Square{Name: name, File: name[:1], Rank: name[1:], X: file * Side, Y: rank * Side, Dark: (file+rank)%2 == 0}, true
}

// Project turns a world X or Z into a coordinate of the drawing, for squares of
// that many blocks. A spot outside the board goes to its edge.
func Project(block float64, square int) int {
	return int(math.Round(min(max(block*Side/float64(max(square, 1))+4*Side, 0), 8*Side)))
}
