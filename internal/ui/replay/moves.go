package replay

import (
	"fmt"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/history"
	"chessuhc/internal/lang"
	"chessuhc/internal/ui/theme"
)

// move is a line of the scoresheet.
type move struct {
	history.Act
	Number   int // 0 for a heading: an episode or the result
	Notation []sign
	Words    string
}

// sign is a part of a move's notation: a piece, or text.
type sign struct {
	Piece *theme.Token
	Text  string
}

// record writes the scoresheet.
func (s *story) record(acts []history.Act) {
	isEnd := func(a history.Act) bool { return a.Is(director.MomentEnd) }
	number := 0
	for i, act := range acts {
		mv := move{Act: act, Words: lang.Render(s.language, act.Text(s.role(act.Role).Name, s.power(act.Card).Name, s.camp(act.Camp).Name))}
		switch {
		case isEnd(act) && slices.ContainsFunc(acts[i+1:], isEnd):
			continue // a revive undid it
		case isEnd(act):
			mv.Notation, mv.Words = []sign{{Text: score(s.Winner)}}, s.Result()
			s.checkmate()
		case !act.Is(director.MomentEpisode):
			number++
			mv.Number, mv.Notation = number, s.notate(act)
		}
		s.Moves = append(s.Moves, mv)
	}
}

func (s *story) notate(a history.Act) []sign {
	piece := func(camp, role string) sign {
		if role == "" {
			return sign{}
		}
		return sign{Piece: new(s.Token(camp, role))}
	}
	text := func(t string) sign { return sign{Text: t} }
	self, target := piece(a.Who.Camp, a.Who.Role), piece(a.Other.Camp, a.Other.Role)
	switch a.Verb {
	case "capture", "absent_by":
		return []sign{target, text("×"), self, text(a.Square)}
	case "fall":
		return []sign{self, text(a.Square + "†")}
	case "eliminated", "absent":
		return []sign{self, text(a.Square + "⊘")}
	case "resurrection_by":
		return []sign{target, text("×"), self, text(a.Square + "!!")}
	case "resurrection":
		return []sign{self, text(a.Square + "†!!")}
	case "duel":
		return []sign{self, text("+"), target}
	case "duel_end", "duel_left":
		return []sign{self, text("½"), target}
	case "promotion", "same_role":
		return []sign{self, text("="), piece(a.Who.Camp, a.Role)}
	case "conversion":
		return []sign{self, text("⇒"), piece(a.Camp, a.Who.Role)}
	case "facade", "no_facade":
		return []sign{self, text("~"), piece("", a.Role)}
	case "power_failed", "power_failed_on":
		return []sign{self, text(a.Square + "?"), target}
	case "power", "power_on":
		return []sign{self, text(a.Square + "!"), target}
	case "reveal":
		return []sign{text("("), piece("", a.Role), text(a.Square + ")")}
	case "scout":
		return []sign{self, text("→"), target, text(a.Square)}
	case "revive":
		return []sign{self, text("@")}
	case "substitute":
		return []sign{self, text("↔")}
	case "clock":
		return []sign{text("◷")}
	}
	return []sign{self}
}

// checkmate marks the capture that won the game.
func (s *story) checkmate() {
	for i, mv := range slices.Backward(s.Moves) {
		if s.Won() && mv.Is(director.MomentCapture) {
			s.Moves[i].Notation[len(mv.Notation)-1].Text += "#"
			return
		}
	}
}

// score writes a result as chess does. A third camp's win is a loss for both colours.
func score(winner string) string {
	switch winner {
	case "white":
		return "1–0"
	case "black":
		return "0–1"
	case director.Draw:
		return "½–½"
	case "":
		return "*"
	}
	return "0–0"
}

// lane is a row of the timeline.
type lane struct {
	Kind  director.MomentKind
	Marks []mark
}

// mark is a move's place on the timeline.
type mark struct {
	move
	Index int    // among the moves
	X     string // a percentage
}

// Lanes returns the timeline's rows that have something on them.
func (s *story) Lanes() []lane {
	var lanes []lane
	for _, kind := range []director.MomentKind{
		director.MomentCapture, director.MomentDuel, director.MomentPromotion, director.MomentFacade, director.MomentPower,
	} {
		if marks := s.Marks(kind); len(marks) > 0 {
			lanes = append(lanes, lane{kind, marks})
		}
	}
	return lanes
}

func (s *story) Marks(kind director.MomentKind) []mark {
	var marks []mark
	for i, mv := range s.Moves {
		if mv.Is(kind) {
			marks = append(marks, mark{mv, i, fmt.Sprintf("%.2f%%", 100*mv.At/float64(max(s.Length, 1)))})
		}
	}
	return marks
}
