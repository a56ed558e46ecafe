package theme

import (
	"strconv"
	"strings"
	"testing"
)

func TestNoTwoCampsShareAShapeOrAColour(t *testing.T) {
	camps := []string{"white", "black", "players", "solo"}
	for i := range spareTints {
		camps = append(camps, "own"+strconv.Itoa(i))
	}
	set, owner := NewSet(camps), map[string]string{}
	for _, camp := range camps {
		token := set.Token(camp, "")
		for _, trait := range []string{token.Shape, token.Tint} {
			if other, taken := owner[trait]; taken {
				t.Errorf("%s and %s share %s", camp, other, trait)
			}
			owner[trait] = camp
		}
		if !strings.Contains(Style, "."+token.Tint+" {") {
			t.Errorf("the stylesheet lacks %s", token.Tint)
		}
	}
}

func TestGlyphsAreFilledAndNeverEmoji(t *testing.T) {
	for symbol, want := range map[string]string{"♙": "♟\ufe0e", "♚": "♚\ufe0e", "♥\ufe0f": "♥\ufe0e", "A": "A", "": "É"} {
		if got := Glyph(symbol, "éclaireur"); got != want {
			t.Errorf("Glyph(%+q) = %+q, want %+q", symbol, got, want)
		}
	}
}

func TestASpotIsDrawnOnItsSquare(t *testing.T) {
	for _, c := range []struct {
		x, z   float64
		size   int
		square string
	}{{-340, 101, 100, "a6"}, {0, 0, 100, "e5"}, {-10, -10, 100, "d4"}, {190, -190, 50, "h1"}, {-5000, 10, 100, "a5"}} {
		want, _ := SquareNamed(c.square)
		if x, y := Project(c.x, c.size), Project(c.z, c.size); x/Side*Side != want.X || y/Side*Side != want.Y {
			t.Errorf("(%v, %v) is drawn at (%d, %d), outside %s", c.x, c.z, x, y, c.square)
		}
	}
}
