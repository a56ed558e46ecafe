package director

import "math"

// Side is the number of squares along each edge of the board.
const Side = 8

// Square is one of the board's 64. Both numbers count from 0.
type Square struct {
	File int // west to east: a to h
	Rank int // north to south: 1 to 8
}

// SquareAt returns the square that holds x, z on a board whose squares are
// size blocks wide. A spot off the board counts as the nearest square.
func SquareAt(size int, x, z float64) Square {
	return Square{File: lane(size, x), Rank: lane(size, z)}
}

func lane(size int, v float64) int {
	n := math.Floor(v/float64(max(size, 1))) + Side/2
	if math.IsNaN(n) {
		return Side / 2
	}
	return int(min(max(n, 0), Side-1))
}

// String returns the square's name, such as "a6".
func (q Square) String() string { return string([]byte{'a' + byte(q.File), '1' + byte(q.Rank)}) }

// ParseSquare reads a square's name, such as "a6".
func ParseSquare(name string) (Square, bool) {
	if len(name) != 2 || name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8' {
		return Square{}, false
	}
	return Square{File: int(name[0] - 'a'), Rank: int(name[1] - '1')}, true
}

// Area returns the square's blocks on a board whose squares are size blocks wide.
func (q Square) Area(size int) Area {
	x, z := (q.File-Side/2)*size, (q.Rank-Side/2)*size
	return Area{MinX: x, MinZ: z, MaxX: x + size, MaxZ: z + size}
}

// inLine says whether two squares share a file or a rank, as a square does with itself.
func (q Square) inLine(o Square) bool { return q.File == o.File || q.Rank == o.Rank }

// onDiagonal says whether a bishop could move between two squares.
func (q Square) onDiagonal(o Square) bool {
	files, ranks := q.File-o.File, q.Rank-o.Rank
	return files != 0 && (files == ranks || files == -ranks)
}

// ring is 0 on the four central squares and 3 at the edge.
func (q Square) ring() int {
	return max(q.File-Side/2, Side/2-1-q.File, q.Rank-Side/2, Side/2-1-q.Rank)
}

func distance(a, b Spot) float64 {
	x, y, z := a.X-b.X, a.Y-b.Y, a.Z-b.Z
	return math.Sqrt(x*x + y*y + z*z)
}
