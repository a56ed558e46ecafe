package rigtest

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"chessuhc/director"
	"chessuhc/internal/api"
)

// Equal fails the test unless two values are the same. An empty list is the same as none.
func Equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// Contains fails the test unless a text holds each part.
func Contains(t testing.TB, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q:\n%s", what, part, text)
		}
	}
}

// Want fails the test unless the world is as it says.
type Want struct{ g *Table }

// Heard wants a player to have seen each text.
func (w Want) Heard(name string, texts ...string) {
	w.g.T.Helper()
	for _, text := range texts {
		if w.g.See.Heard(name, text) == 0 {
			w.HeardTimes(name, text, 1)
		}
	}
}

// HeardTimes wants a player to have seen a text on so many lines.
func (w Want) HeardTimes(name, text string, times int) {
	w.g.T.Helper()
	if got := w.g.See.Heard(name, text); got != times {
		chat := w.g.Server.Chat(name)
		w.g.T.Errorf("%s saw %q %d times, want %d; the last lines:\n%s", name, text, got, times, strings.Join(chat[max(0, len(chat)-8):], "\n"))
	}
}

// NeverHeard wants a player to have seen none of the texts.
func (w Want) NeverHeard(name string, texts ...string) {
	w.g.T.Helper()
	for _, text := range texts {
		w.HeardTimes(name, text, 0)
	}
}

// Announced is Heard for everyone online.
func (w Want) Announced(texts ...string) {
	w.g.T.Helper()
	for _, name := range w.g.Server.Online() {
		w.Heard(name, texts...)
	}
}

// Answer types a line, and wants some texts in what the player sees next.
func (w Want) Answer(name, line string, texts ...string) {
	w.g.T.Helper()
	Contains(w.g.T, "the answer to "+name+"'s "+line, w.g.Type(name, line), texts...)
}

// HUD wants some texts above a player's hotbar.
func (w Want) HUD(name string, texts ...string) {
	w.g.T.Helper()
	Contains(w.g.T, name+"'s HUD", w.g.Server.ActionBar(name), texts...)
}

// Printed wants some texts on the daemon's console.
func (w Want) Printed(texts ...string) {
	w.g.T.Helper()
	Contains(w.g.T, "the console", w.g.Console(), texts...)
}

// PrintedTimes wants a text on the daemon's console so often.
func (w Want) PrintedTimes(text string, times int) {
	w.g.T.Helper()
	Equal(w.g.T, "times that the console says "+text, strings.Count(w.g.Console(), text), times)
}

// Refusal gives a host's command, and wants it refused in these words.
func (w Want) Refusal(cmd api.Command, words ...string) {
	w.g.T.Helper()
	if _, err := w.g.TryDo(cmd); errors.As(err, new(*api.Refusal)) {
		Contains(w.g.T, "the refusal of "+cmd.Name, err.Error(), words...)
	} else {
		w.g.T.Errorf("%s: got %v, want a refusal", cmd.Name, err)
	}
}

// Mode wants a player in a game mode.
func (w Want) Mode(name, mode string) {
	w.g.T.Helper()
	Equal(w.g.T, name+"'s mode", w.g.Player(name).Mode, mode)
}

// At wants a player at a spot.
func (w Want) At(name string, spot director.Spot) {
	w.g.T.Helper()
	if got := w.g.See.Spot(name); Distance(got, spot) > 0.02 {
		w.g.T.Errorf("%s is at %v, want %v", name, got, spot)
	}
}

var walkable = regexp.MustCompile(`^(air|short_grass|leaf_litter|poppy|dandelion|wildflowers|bush|firefly_bush|fern|pink_petals)$`)

// SafeGround wants a player on the board, on dry ground and in the open.
func (w Want) SafeGround(name string) {
	w.g.T.Helper()
	at := w.g.See.Spot(name)
	floor, feet, head := w.g.See.Block(at, -1), w.g.See.Block(at, 0), w.g.See.Block(at, 1)
	if slices.Contains([]string{"air", "water", "lava"}, floor) || !walkable.MatchString(feet) || !walkable.MatchString(head) ||
		max(math.Abs(at.X), math.Abs(at.Z)) > 400 || at.Y >= director.SkyFloor {
		w.g.T.Errorf("%s is at %v, on %s and in %s", name, at, floor, feet)
	}
}

// Hearts wants a player to have so many full, of so many.
func (w Want) Hearts(name string, full, most float64) {
	w.g.T.Helper()
	p := w.g.Player(name)
	if math.Abs(p.Health-2*full) > 0.01 || p.Attributes["max_health"].Value != 2*most {
		w.g.T.Errorf("%s has %.2f of %v hearts, want %v of %v", name, p.Health/2, p.Attributes["max_health"].Value/2, full, most)
	}
}

// Form is a player's effects in percent. Resistance is that of the level they
// wear, which is the whole truth only for multiples of 20.
type Form struct{ Strength, Speed, Resistance int }

// Form wants a player who holds the kit's sword to be in some form.
func (w Want) Form(name string, form Form) {
	w.g.T.Helper()
	p := w.g.Player(name)
	const swordDamage, walkingSpeed = 7, 0.1
	Equal(w.g.T, name+"'s form", Form{
		int(math.Round(100*p.Attributes["attack_damage"].Value/swordDamage)) - 100,
		int(math.Round(100*p.Attributes["movement_speed"].Value/walkingSpeed)) - 100,
		20 * p.Effects["resistance"].Level,
	}, form)
}

var kit = []string{
	"1 anvil", "32 arrow", "32 book", "1 bow", "192 cobblestone", "64 cooked_beef",
	"1 diamond_boots protection 2 worn", "1 diamond_chestplate protection 2 worn", "1 diamond_sword sharpness 3",
	"1 enchanting_table", "12 golden_apple", "1 iron_helmet protection 3 worn", "1 iron_leggings protection 3 worn", "64 lapis_lazuli",
	"1 warped_fungus_on_a_stick",
}

// Kit wants a player to have the default kit, once, and nothing but the extras besides.
func (w Want) Kit(name string, extras ...string) {
	w.g.T.Helper()
	w.Items(name, slices.Concat(kit, extras)...)
}

// Items wants a player to have just these, as See.Items spells them.
func (w Want) Items(name string, items ...string) {
	w.g.T.Helper()
	Equal(w.g.T, name+"'s items", slices.Sorted(slices.Values(w.g.See.Items(name))), slices.Sorted(slices.Values(items)))
}
