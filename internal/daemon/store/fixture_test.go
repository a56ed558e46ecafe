package store

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	bolt "go.etcd.io/bbolt"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/daemon/reconcile"
	"chessuhc/internal/daemon/recorder"
	"chessuhc/internal/daemon/session"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// format1 is the state file of a game on the practice server, just as a duel
// begins. Every release must open it, so it is never written again.
func format1(t *testing.T) []byte {
	packed, err := os.ReadFile("testdata/format1.db.gz")
	check(t, err)
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	check(t, err)
	data, err := io.ReadAll(reader)
	check(t, err)
	return data
}

func folderWith(t *testing.T, state []byte) string {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, File), state, 0o600))
	return dir
}

func TestAGameInFormat1IsTakenUp(t *testing.T) {
	s, r, err := Open(folderWith(t, format1(t)))
	check(t, err)
	defer s.Close()
	history, err := wholeHistory(s)
	check(t, err)
	set, err := cards.Load(r.CardFiles())
	check(t, err)

	var seats []string
	for _, seat := range r.Game.Seats {
		seats = append(seats, seat.Name+" "+seat.Camp+" "+seat.Role)
	}
	ada, eve := r.Game.Seats[0], r.Game.Seats[4]
	parcels := r.Mail[ada.Player].Parcels
	for what, pair := range map[string][2]any{
		"seats":     {seats, []string{"Ada white queen", "Bob black queen", "Cy players ace", "Dee white bishop", "Eve black knight", "Fay white pawn"}},
		"phase":     {r.Game.Phase, director.Playing},
		"clock":     {r.Game.Clock, director.Ticks(1630)},
		"capture":   {[]any{eve.Alive, eve.Announced, ada.Hearts}, []any{false, "knight", 1}},
		"uses":      {len(r.Game.Seats[3].Uses), 1},
		"duel":      {[]int{len(r.Game.Duels), ada.Rival, len(r.Evening.Platforms)}, []int{1, 102, 2}},
		"cards":     {director.Fits(&director.Rules{Cards: set}, r.Game) == nil && len(r.Cards) == 1, true},
		"pack id":   {r.Players[eve.Player], session.Player{ID: 5, Name: "Eve", Altered: true}},
		"link":      {[]int{r.Bookmark.World, r.Bookmark.Confirmed.N, len(r.Bookmark.Deaths)}, []int{643946148, 203, 2}},
		"outbox":    {[]protocol.Mark{r.Outbox[0].Mark, r.Outbox[1].Mark}, []protocol.Mark{{Run: 1, N: 204}, {Run: 1, N: 205}}},
		"kit":       {strings.Contains(strings.Join(parcels[0].Commands, "\n"), "golden_apple 12"), true},
		"move":      {parcels[3], mccmd.Parcel{Receipt: "cu.ed2904.6", Move: true, Commands: []string{"execute in minecraft:overworld run tp @s -11.5 306.0 -7.5"}}},
		"structure": {[]any{r.Board.Sites[0].ID, r.Board.Sites[0].Position.String(), len(r.Board.Sites[0].Containers)}, []any{"rook_tower", "-98 60 170", 3}},
		"rules":     {r.Evening.Before.Rules["natural_health_regeneration"], "true"},
		"history":   {[]any{len(history.Moments), history.Moments[14].Kind, len(history.Frames)}, []any{15, "duel", 20}},
	} {
		if diff := cmp.Diff(pair[1], pair[0]); diff != "" {
			t.Errorf("%s (-want +got):\n%s", what, diff)
		}
	}
}

// A field that is renamed would otherwise be read as zero, without a word.
func TestNoFieldOfFormat1IsDropped(t *testing.T) {
	s, _, err := Open(folderWith(t, format1(t)))
	check(t, err)
	defer s.Close()
	sections := new(Record).sections()
	sections[string(mailBucket)], sections[string(historyBucket)] = new(reconcile.Mail), new(recorder.Stretch)
	check(t, s.db.View(func(tx *bolt.Tx) error {
		for name, section := range sections {
			check(t, tx.Bucket([]byte(name)).ForEach(func(_, sealed []byte) error {
				decoder := json.NewDecoder(bytes.NewReader(sealed[:len(sealed)-crc32.Size]))
				decoder.DisallowUnknownFields()
				return decoder.Decode(section)
			}))
		}
		return nil
	}))
}

// The first two pages are left out: when the newer is damaged, bbolt takes it
// for a commit that a power cut tore, and goes back to the one before.
func TestADamagedByteIsRefusedOrHarmless(t *testing.T) {
	const page = 4096 // of the fixture
	good := format1(t)
	dir := folderWith(t, good)
	want, err := Peek(dir)
	check(t, err)
	chance, refused := rand.New(rand.NewPCG(1, 0)), 0
	for range 300 {
		// Pages begin with the offsets and counts that bbolt trusts.
		bad, at := bytes.Clone(good), page*(2+chance.IntN(len(good)/page-2))+chance.IntN(96)
		bad[at] ^= 1 << chance.IntN(8)
		check(t, os.WriteFile(filepath.Join(dir, File), bad, 0o600))
		if got, err := Peek(dir); err != nil {
			refused++
		} else if diff := cmp.Diff(asJSON(t, want), asJSON(t, got)); diff != "" {
			t.Fatalf("with byte %d damaged, another game was read:\n%s", at, diff)
		}
	}
	if refused == 0 {
		t.Error("no damage was noticed")
	}
}

func asJSON(t *testing.T, r *Record) string {
	data, err := json.Marshal(r)
	check(t, err)
	return string(data)
}
