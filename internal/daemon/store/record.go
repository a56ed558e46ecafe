package store

import (
	"encoding/json"
	"hash/maphash"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/board"
	"chessuhc/internal/daemon/reconcile"
	"chessuhc/internal/daemon/recorder"
	"chessuhc/internal/daemon/session"
)

// Format is the version of the file. It goes up, with a migration, whenever a
// file of the version before would be misread. A new optional field needs neither.
const Format = 1

// Record is all that the daemon must not forget. Each part is changed only by the package that defines it.
type Record struct {
	Game director.State
	session.Stored
	Mail    map[director.UUID]reconcile.Mail
	Evening Evening
	Board   board.Stored
	Cards   []CardFile // the host's, as the game was last played with them
}

// Evening is what the parts keep about one lobby and its game.
type Evening struct {
	reconcile.Traces
	board.Notes
	recorder.Header
	Reveals []api.Reveal `json:"reveals,omitempty"`
}

// CardFile is a cards.File as it is stored.
type CardFile struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// CardFiles returns the stored cards.
func (r *Record) CardFiles() []cards.File {
	files := make([]cards.File, len(r.Cards))
	for i, f := range r.Cards {
		files[i] = cards.File(f)
	}
	return files
}

// SetCardFiles replaces the stored cards.
func (r *Record) SetCardFiles(files []cards.File) {
	r.Cards = make([]CardFile, len(files))
	for i, f := range files {
		r.Cards[i] = CardFile(f)
	}
}

// sections names the parts of a Record, Mail aside. Each has a bucket of its
// own, so that a commit rewrites only those that changed.
func (r *Record) sections() map[string]any {
	return map[string]any{
		"game": &r.Game, "link": &r.Bookmark, "outbox": &r.Outbox, "players": &r.Players,
		"evening": &r.Evening, "sites": &r.Board.Sites, "pregen": &r.Board.Pregen, "cards": &r.Cards,
	}
}

// The clock is saved this often even when nothing happens. Only a crash of both daemon and server loses that much.
const checkpoint = 60 * director.Second

// digest sums up all of a record that must reach the disk before the server hears of it. It leaves
// out what moves with every poll: the clock and positions, the place in the ledger and the outbox.
func (r Record) digest(seed maphash.Seed) (uint64, error) {
	r.Game = director.State{Revision: r.Game.Revision, Played: r.Game.Played / checkpoint}
	r.Bookmark.Drifting, r.Outbox = session.Drifting{}, nil
	var sum maphash.Hash
	sum.SetSeed(seed)
	err := json.NewEncoder(&sum).Encode(r)
	return sum.Sum64(), err
}
