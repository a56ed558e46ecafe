package web

import (
	"image"
	"iter"
	"math"
	"slices"
	"strings"
	"unicode"

	"chessuhc/internal/api"
	"chessuhc/internal/ui/theme"
)

// The measures of the drawn board.
const (
	pieceRadius = 19
	boardSide   = 8 * theme.Side
	boardFrame  = 30
)

// spread nudges apart the pieces that stand together, so that each can be seen.
func spread(pieces []seat) {
	const room, passes = 2*pieceRadius - 2, 40
	spots := make([]complex128, len(pieces))
	for i, piece := range pieces {
		// No two start on the very same spot, from which there would be no way to go.
		sin, cos := math.Sincos(float64(i))
		spots[i] = complex(float64(piece.X)+cos/4, float64(piece.Y)+sin/4)
	}
	for range passes {
		for i := range spots {
			for j := range i {
				gap := spots[i] - spots[j]
				if square := real(gap)*real(gap) + imag(gap)*imag(gap); square > 0 && square < room*room {
					push := gap * complex((room/math.Sqrt(square)-1)/2, 0)
					spots[i], spots[j] = spots[i]+push, spots[j]-push
				}
			}
			spots[i] = complex(min(max(real(spots[i]), 0), boardSide), min(max(imag(spots[i]), 0), boardSide))
		}
	}
	for i, spot := range spots {
		pieces[i].X, pieces[i].Y = int(math.Round(real(spot))), int(math.Round(imag(spot)))
	}
}

// tag is a name on the board.
type tag struct {
	Piece seat
	At    image.Point // its middle, from the piece's
	Tie   image.Point // where a line from the piece meets it; zero if it is just above or below
}

// Tags puts each name, in letters of a size, on the nearest place where it hides no piece and no other name.
func (c *cast) Tags(size int) []tag {
	around := func(middle image.Point, width, height int) image.Rectangle {
		return image.Rect(-width/2, -height/2, width/2, height/2).Add(middle)
	}
	var taken []image.Rectangle
	for _, piece := range c.Pieces {
		taken = append(taken, around(image.Pt(piece.X, piece.Y), 2*pieceRadius, 2*pieceRadius))
	}
	board := image.Rect(0, 0, boardSide, boardSide).Inset(-boardFrame)
	tags := make([]tag, len(c.Pieces))
	for i, piece := range c.Pieces {
		spot, width, height := image.Pt(piece.X, piece.Y), textWidth(piece.Name, size), size*13/10
		best, least := image.Pt(0, pieceRadius+height/2), math.MaxInt
		for at := range places(width, height) {
			tie := nearest(around(at, width, height))
			cost := 4*(tie.X*tie.X+tie.Y*tie.Y) + max(at.X, -at.X)
			if box := around(spot.Add(at), width, height); cost < least && box.In(board) && !slices.ContainsFunc(taken, box.Overlaps) {
				best, least = at, cost
			}
		}
		taken, tags[i] = append(taken, around(spot.Add(best), width, height)), tag{Piece: piece, At: best}
		if best.X != 0 || max(best.Y, -best.Y) > pieceRadius+height/2 {
			tags[i].Tie = nearest(around(best, width*2/3, height*2/3)) // the letters fill less than their box
		}
	}
	return tags
}

// places yields where the middle of a box may go, around a piece at the origin.
func places(width, height int) iter.Seq[image.Point] {
	const rows, columns, step = 14, 7, 36
	xs, ys := []int{0, width / 3, -width / 3}, []int{0}
	for i := range columns {
		xs = append(xs, width/2+pieceRadius+i*step, -width/2-pieceRadius-i*step)
	}
	for i := range rows {
		ys = append(ys, height/2+pieceRadius+i*height, -height/2-pieceRadius-i*height)
	}
	return func(yield func(image.Point) bool) {
		for _, y := range ys {
			for _, x := range xs {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// nearest is the point of a box that is closest to the origin.
func nearest(box image.Rectangle) image.Point {
	return image.Pt(min(max(0, box.Min.X), box.Max.X), min(max(0, box.Min.Y), box.Max.Y))
}

// textWidth errs on the wide side, since the browser picks the font.
func textWidth(text string, size int) int {
	hundredths := 30
	for _, r := range text {
		switch {
		case strings.ContainsRune("MWmw", r):
			hundredths += 108
		case strings.ContainsRune("Ifijlrt._", r):
			hundredths += 48
		case unicode.IsUpper(r):
			hundredths += 82
		default:
			hundredths += 70
		}
	}
	return hundredths * size / 100
}

// sighting is a reveal on the board.
type sighting struct {
	api.Reveal
	At      theme.Square
	Age     int // 0 for the newest
	Crowded bool
	Shift   int // sideways, when it shares its square
}

// Sightings returns the last few reveals, newest first; older ones say nothing of where anyone is now.
func (p *page) Sightings() []sighting {
	const kept, step = 5, 40
	var all []sighting
	sharing := map[string]int{}
	for _, reveal := range slices.Backward(p.Reveals) {
		if square, ok := theme.SquareNamed(reveal.Square); ok && len(all) < kept {
			all = append(all, sighting{Reveal: reveal, At: square, Age: len(all), Shift: sharing[square.Name]})
			sharing[square.Name]++
		}
	}
	for i, s := range all {
		if n := sharing[s.Square]; n > 1 {
			all[i].Crowded = true
			all[i].Shift = (2*s.Shift - (n - 1)) * min(step, 60/(n-1)) / 2
		}
	}
	return all
}

// flag marks a square that holds announced structures.
type flag struct {
	At    theme.Square
	Names []string
}

func (f flag) Title() string { return strings.Join(f.Names, ", ") }

func (p *page) Flags() []flag {
	var flags []flag
	for _, square := range theme.Squares() {
		f := flag{At: square}
		for _, landmark := range p.Landmarks {
			if landmark.Square == square.Name {
				f.Names = append(f.Names, landmark.Name)
			}
		}
		if len(f.Names) > 0 {
			flags = append(flags, f)
		}
	}
	return flags
}

// fence is the world border on the drawn board.
type fence struct{ From, To int }

// Fence returns nil until the border has closed in.
func (p *page) Fence() *fence {
	if p.Border <= 0 || p.Border >= 8*p.Square {
		return nil
	}
	half := float64(p.Border) / 2
	return &fence{theme.Project(-half, p.Square), theme.Project(half, p.Square)}
}
