package replay

import (
	"fmt"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/history"
	"chessuhc/internal/ui/theme"
)

// move is a line of the scoresheet.
type move struct {
	history.Moment
	Number   int // 0 for a heading: an episode or the result
	Notation []sign
	Words    string
}

// sign is a part of a move's notation: a piece, or text.
type sign struct {
	Piece *theme.Token
	Text  string
}

// record writes a moment on the scoresheet, with the players as they were just before it.
func (s *story) record(m history.Moment) {
	mv := move{Moment: m}
	switch director.MomentKind(m.Kind) {
	case director.MomentEpisode:
		mv.Words = theme.Say(s.language, "web.game.episode", "Number", m.Number)
	case director.MomentEnd:
		mv.Notation, mv.Words = []sign{{Text: score(s.Winner)}}, s.Result()
		s.checkmate()
	default:
		var message string
		if mv.Notation, message = s.notate(m); message == "" {
			return
		}
		mv.Words, mv.Number = s.words(message, m), 1
		if last := s.lastNumbered(); last != nil {
			mv.Number += last.Number
		}
	}
	s.Moves = append(s.Moves, mv)
}

// notate returns a moment's notation and the message that puts it in words; none for a kind with no move.
func (s *story) notate(m history.Moment) (notation []sign, message string) {
	p, other := s.seats[m.Seat], s.seats[m.Target]
	if p == nil {
		return nil, ""
	}
	piece := func(camp, card string) sign { return sign{Piece: new(s.Token(camp, card))} }
	text := func(t string) sign { return sign{Text: t} }
	self, target := piece(p.Camp, p.Role), sign{}
	if other != nil {
		target = piece(other.Camp, other.Role)
	}
	switch kind := director.MomentKind(m.Kind); {
	case kind == director.MomentCapture && other != nil:
		return []sign{target, text("×"), self, text(m.Square)}, "capture"
	case kind == director.MomentCapture:
		return []sign{self, text(m.Square + "†")}, "fall"
	case kind == director.MomentResurrection && other != nil:
		return []sign{target, text("×"), self, text(m.Square + "!!")}, "resurrection_by"
	case kind == director.MomentResurrection:
		return []sign{self, text(m.Square + "†!!")}, "resurrection"
	case kind == director.MomentDuel:
		return []sign{self, text("+"), target}, "duel"
	case kind == director.MomentDuelEnd && other != nil && p.Alive && other.Alive:
		return []sign{self, text("½"), target}, "duel_end"
	case kind == director.MomentPromotion:
		return []sign{self, text("="), piece(p.Camp, m.Role)}, "promotion"
	case kind == director.MomentFacade && m.Role != "":
		return []sign{self, text("~"), piece("", m.Role)}, "facade"
	case kind == director.MomentFacade:
		return []sign{self, text("~")}, "no_facade"
	case kind == director.MomentPower && m.Failed:
		return []sign{self, text(m.Square + "?"), target}, "power_failed"
	case kind == director.MomentPower && other != nil:
		return []sign{self, text(m.Square + "!"), target}, "power_on"
	case kind == director.MomentPower:
		return []sign{self, text(m.Square + "!")}, "power"
	case kind == director.MomentReveal:
		return []sign{text("("), piece("", m.Role), text(m.Square + ")")}, "reveal"
	case kind == director.MomentScout:
		return []sign{self, text("→"), target, text(m.Square)}, "scout"
	case kind == director.MomentRevive:
		return []sign{self, text("@")}, "revive"
	case kind == director.MomentSubstitute:
		return []sign{self, text("↔")}, "substitute"
	}
	return nil, ""
}

func (s *story) words(message string, m history.Moment) string {
	var target string
	if other := s.seats[m.Target]; other != nil {
		target = other.Name
	}
	return theme.Say(s.language, "replay.move."+message, "Name", s.seats[m.Seat].Name, "Target", target,
		"Role", s.CardName(m.Role), "Card", s.CardName(m.Card), "Square", m.Square, "With", m.Name)
}

func (s *story) lastNumbered() *move {
	for i, mv := range slices.Backward(s.Moves) {
		if mv.Number > 0 {
			return &s.Moves[i]
		}
	}
	return nil
}

// checkmate marks the capture that won the game.
func (s *story) checkmate() {
	for i, mv := range slices.Backward(s.Moves) {
		if s.Won() && director.MomentKind(mv.Kind) == director.MomentCapture {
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
	X string // a percentage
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
	for _, mv := range s.Moves {
		if director.MomentKind(mv.Kind) == kind {
			marks = append(marks, mark{mv, fmt.Sprintf("%.2f%%", 100*mv.At/float64(max(s.Length, 1)))})
		}
	}
	return marks
}
