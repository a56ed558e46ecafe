package director

import (
	"cmp"
	"slices"

	"chessuhc/director/cards"
)

const (
	recentMarks = 4            // how many reveals, and how many squares of other players, the board shows
	foresight   = 120 * Second // how far ahead it shows the border, as the catalogue says
)

// charts draws the board as one player knows it. It changes nothing.
// Its glyphs are all six pixels wide in Minecraft's font, and the catalogue's legend names them.
type charts struct {
	*table
	knowledge *knowledge
	arrows    *arrows
}

// chart is the squares' buttons, in the order of Menu.Board.
type chart []Button

// mark gives a square its glyph and colour, over any earlier mark, and adds to its tooltip.
func (c chart) mark(square, glyph, color string, about Text) {
	if q, ok := ParseSquare(square); ok {
		b := &c[q.Rank*Side+q.File]
		if b.Hint.ID != "" {
			about = both(about, b.Hint)
		}
		b.Label, b.Color, b.Hint = Plain(glyph), color, about
	}
}

// serve shows the board, or answers a click on a square.
func (cs *charts) serve(a asker) *Text {
	squares := cs.draw(a.seat)
	q, clicked := ParseSquare(a.arg(0))
	switch playing := a.seat != nil && a.seat.Alive; {
	case clicked && playing:
		return cs.arrows.point(a.seat, q)
	case clicked:
		// Nobody reports where a spectator is, so there is no arrow for one.
		about := squares[q.Rank*Side+q.File].Hint
		if about.ID == "" {
			about = msg("board.nothing", withSquare(q))
		}
		cs.out.tell(a.Player, ToneInfo, about)
		return nil
	case playing:
		cs.show(a.Player, cs.menu(squares, msg("board.click")))
	default:
		cs.show(a.Player, cs.menu(squares, msg("board.hover")))
	}
	return nil
}

func (cs *charts) menu(squares chart, how Text) Menu {
	lines := []Text{both(msg("board.legend"), how)}
	if now, soon := cs.widths(); soon < float64(Side*cs.state.Square) {
		lines = append(lines, msg("board.border", withCount(int(now))))
	}
	return Menu{Title: msg("button.board"), Lines: lines, Buttons: squares, Columns: Side, Board: true}
}

// widths returns how wide the border is, and the least that it will be within the foresight.
func (cs *charts) widths() (now, soon float64) {
	c := cs.state.course(cs.rules)
	now = c.Now.sizeAt(cs.played())
	return now, min(now, cmp.Or(c.Next, c.Now).sizeAt(cs.played()+foresight))
}

// draw marks what seat, which may be nobody's, knows: what matters most, last.
func (cs *charts) draw(seat *Seat) chart {
	c := cs.blank()
	for _, l := range cs.state.Landmarks {
		for _, q := range l.Squares {
			c.mark(q, "◆", "light_purple", msg("board.structure", With("Name", local(l.Name)), With("Square", Plain(q))))
		}
	}
	known := cs.knowledge.known(seat)
	recent := func(fact cards.Fact, glyph, color string) {
		list := slices.DeleteFunc(slices.Clone(known), func(e entry) bool { return e.Fact != fact || e.Seat != 0 && !cs.seat(e.Seat).Alive })
		for _, e := range slices.Backward(list[:min(len(list), recentMarks)]) {
			c.mark(e.Square, glyph, color, cs.knowledge.recalled(e))
		}
	}
	recent(factReveal, "○", "yellow")
	recent(cards.FactSquare, "?", "aqua")
	if seat != nil && seat.Alive {
		c.mark(seat.Goal, "X", "green", msg("board.goal", With("Square", Plain(seat.Goal))))
		if q := cs.squareOf(seat); !seat.Adrift {
			c.mark(q.String(), "▲", "green", msg("position.own", withSquare(q)))
		}
	}
	return c
}

// blank returns the squares with only the border on them.
func (cs *charts) blank() chart {
	now, soon := cs.widths()
	c := make(chart, Side*Side)
	for i := range c {
		q := Square{File: i % Side, Rank: i / Side}
		c[i] = Button{Label: Plain("□"), Color: "gray", Verb: verbBoard, Args: []string{q.String()}}
		if (q.File+q.Rank)%2 == 0 {
			c[i].Label = Plain("■")
		}
		// A square lies between two rings around the centre, whose widths these are.
		switch inner, outer := 2*q.ring()*cs.state.Square, 2*(q.ring()+1)*cs.state.Square; {
		case now <= float64(inner):
			c[i].Color = "red"
		case soon < float64(outer):
			c[i].Color = "gold"
		}
	}
	return c
}
