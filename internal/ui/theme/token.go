package theme

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Token is a piece as it is drawn: a role's glyph on its camp's shape and colour.
type Token struct {
	Shape string // an SVG path about 40 across, centred on the origin
	Tint  string // a class of the stylesheet
	Glyph string
}

const (
	circle   = "M0-20a20 20 0 1 0 0 40a20 20 0 1 0 0-40z"
	tile     = "M-14-18h28q4 0 4 4v28q0 4-4 4h-28q-4 0-4-4v-28q0-4 4-4z"
	diamond  = "M0-24L24 0L0 24L-24 0z"
	hexagon  = "M0-22L19-11V11L0 22L-19 11V-11z"
	shield   = "M-18-19H18V3Q18 16 0 23Q-18 16-18 3z"
	arch     = "M-18 19V-2A18 18 0 0 1 18-2V19z"
	pentagon = "M0-23L22-6L14 19H-14L-22-6z"
	cross    = "M-11-21H11V-11H21V11H11V21H-11V11H-21V-11H-11z"
	bowtie   = "M-21-19H21L14 0L21 19H-21L-14 0z"
	wedge    = "M-11-19H11L23 19H-23z"
	leaf     = "M-19-19H3Q19-19 19-3V19H-3Q-19 19-19 3z"
)

var (
	builtIn = map[string]Token{
		"white":   {Shape: circle, Tint: "tint-ivory"},
		"black":   {Shape: tile, Tint: "tint-ebony"},
		"players": {Shape: diamond, Tint: "tint-red"},
		"solo":    {Shape: hexagon, Tint: "tint-violet"},
	}
	// Seven shapes and six tints: a pair comes back only after 42 camps of a host's own.
	spareShapes = []string{shield, arch, pentagon, cross, bowtie, wedge, leaf}
	spareTints  = 6
)

// Set is the tokens of one game's camps, by camp id.
type Set map[string]Token

// NewSet gives each camp a shape and a colour of its own.
func NewSet(camps []string) Set {
	set, spare := make(Set, len(camps)), 0
	for _, id := range camps {
		token, ok := builtIn[id]
		if !ok {
			token = Token{Shape: spareShapes[spare%len(spareShapes)], Tint: "tint-" + strconv.Itoa(spare%spareTints)}
			spare++
		}
		set[id] = token
	}
	return set
}

// Token returns a glyph on a camp's shape. With no camp, it is a dashed ring.
func (s Set) Token(camp, glyph string) Token {
	token, ok := s[camp]
	if !ok {
		token = Token{Shape: circle, Tint: "tint-unknown"}
	}
	token.Glyph = glyph
	return token
}

// Class returns the token's classes: its tint, and whether its glyph needs to be set small.
func (t Token) Class() string {
	glyph := strings.TrimSuffix(t.Glyph, asText)
	first, _ := utf8.DecodeRuneInString(glyph)
	switch {
	case utf8.RuneCountInString(glyph) > 1:
		return t.Tint + " long"
	case unicode.IsLetter(first) || unicode.IsDigit(first):
		return t.Tint + " letter"
	}
	return t.Tint
}

// asText is the variation selector that stops phones from drawing a pawn or a suit as an emoji.
const asText = "\ufe0e"

// Glyph returns what stands for a card: its symbol, or else its initial.
func Glyph(symbol, name string) string {
	runes := []rune(strings.TrimRight(symbol, asText+"\ufe0f"))
	if len(runes) == 0 {
		first, _ := utf8.DecodeRuneInString(name + "?")
		return string(unicode.ToUpper(first))
	}
	for i, r := range runes {
		if r >= '♔' && r <= '♙' { // outlines vanish at this size, and the token gives the colour
			runes[i] += '♚' - '♔'
		}
	}
	if unicode.IsSymbol(runes[len(runes)-1]) {
		return string(runes) + asText
	}
	return string(runes)
}
