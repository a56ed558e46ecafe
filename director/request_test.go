package director

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chessuhc/director/cards"
)

func TestTheReservedVerbsAreThoseThatTheDirectorOrThePanelServes(t *testing.T) {
	served := slices.AppendSeq([]string{verbPosition, "admin", "structures"}, maps.Keys(verbs))
	served = slices.DeleteFunc(served, func(verb string) bool { return strings.HasPrefix(verb, ":") })
	slices.Sort(served)
	if diff := cmp.Diff(slices.Sorted(slices.Values(cards.ReservedVerbs())), served); diff != "" {
		t.Errorf("- only reserved, + only served:\n%s", diff)
	}
}
