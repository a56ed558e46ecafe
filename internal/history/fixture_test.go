package history

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The file is a game on the practice server. Every release must open it, so it is never written again.
func TestAGameInFormat1IsStillRead(t *testing.T) {
	const path = "testdata/format1.json"
	g, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	capture := Moment{
		At: 91.5, Clock: 91, Kind: "capture", Seat: 102, Target: 101, Role: "queen", Camp: "black", Square: "h1",
		Cause: "Bob was killed while fighting Ada",
	}
	want := []any{"white", 102, Seat{106, "Fay", "ace", "white", true, ""}, capture, [3]int{101, -69, -247}, "Donjon de la Tour"}
	got := []any{g.Winner, g.Length, g.Seats[5], g.Moments[16], g.Frames[0].Spots[0], g.Landmarks[0].Name["fr"]}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}

	data, _ := os.ReadFile(path)
	strict := json.NewDecoder(bytes.NewReader(data))
	strict.DisallowUnknownFields()
	if err := strict.Decode(new(Game)); err != nil {
		t.Errorf("a field is no longer read: %v", err)
	}
}
