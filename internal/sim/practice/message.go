package practice

import (
	"fmt"
	"strings"

	"chessuhc/internal/sim/practice/nbt"
)

// phrase is text in the pieces that the game builds it from. None is empty.
type phrase []string

func (ph phrase) String() string { return strings.Join(ph, "") }

// paperPieces is how many pieces of a translated message Paper lets through.
const paperPieces = 33

// word fills in a translated message. Paper cuts one that has too many pieces.
func (s *Server) word(format string, args ...any) string {
	if !s.options.Paper {
		return fmt.Sprintf(format, args...)
	}
	pieces := translate(format, args...)
	if len(pieces) > paperPieces {
		return pieces[:paperPieces].String() + "..."
	}
	return pieces.String()
}

// seam stands between pieces while a message is formatted. No UTF-8 text holds it.
const seam = "\xff"

// translate fills in a template. Each run of its words is a piece, and so is each argument but a phrase, which keeps its own.
func translate(format string, args ...any) (pieces phrase) {
	marked := make([]any, len(args))
	for i, arg := range args {
		marked[i] = argument{arg}
	}
	for piece := range strings.SplitSeq(fmt.Sprintf(format, marked...), seam) {
		if piece != "" {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// argument prints a value between seams.
type argument struct{ value any }

func (a argument) Format(f fmt.State, verb rune) {
	if pieces, ok := a.value.(phrase); ok {
		a.value = strings.Join(pieces, seam)
	}
	fmt.Fprintf(f, seam+fmt.FormatString(f, verb)+seam, a.value)
}

func bracketed(inner ...string) phrase { return append(append(phrase{"["}, inner...), "]") }

// listed joins things with commas, each of which is a piece.
func listed[T any](things []T, show func(T) phrase) (list phrase) {
	for i, thing := range things {
		if i > 0 {
			list = append(list, ", ")
		}
		list = append(list, show(thing)...)
	}
	return list
}

func literal(text string) phrase { return phrase{text} }

// printed is a tag as `data get` shows it. Only Paper needs it in pieces.
func (s *Server) printed(t nbt.Tag) phrase {
	if s.options.Paper {
		return s.version.nbt.Pieces(t)
	}
	return literal(s.version.nbt.Pretty(t))
}

// labelled is anything that feedback can name.
type labelled interface{ label() phrase }

// who names one target, or counts several as so many of plural.
func who[T labelled](targets []T, plural string) phrase {
	if len(targets) == 1 {
		return targets[0].label()
	}
	return phrase{fmt.Sprint(len(targets)), " " + plural}
}
