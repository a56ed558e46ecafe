package store

import (
	"time"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/history"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/world/terrain"
)

// Format is the version of the file. It goes up, with a migration, whenever a
// file of the version before would be misread. A new optional field needs neither.
const Format = 1

// Record is all that the daemon must not forget.
type Record struct {
	Game    director.State
	Link    Link
	Outbox  []protocol.Batch // committed with the state that caused them, and perhaps not yet run
	Players map[director.UUID]Player
	Mail    map[director.UUID]Mail
	Evening Evening
	Sites   []terrain.Site  // the structures that stand
	Pregen  *terrain.Pregen // nil when none has started
	Cards   []CardFile      // the host's, as the game was last played with them
}

// Link is where the daemon and the server last agreed.
type Link struct {
	World     int            `json:"world"` // 0 before the first poll
	Stamp     int            `json:"stamp"`
	Tick      director.Ticks `json:"tick"` // the server's, at Game.Clock
	Confirmed protocol.Mark  `json:"confirmed"`
	Page      []protocol.Key `json:"page,omitempty"`      // the last events dealt with
	Deaths    []protocol.Key `json:"deaths,omitempty"`    // all of this game's: a crash can bring old ones back
	Restarted bool           `json:"restarted,omitempty"` // and the director has yet to hear of it
	Frozen    bool           `json:"frozen,omitempty"`
}

// Player is anyone who was ever connected.
type Player struct {
	ID   int    `json:"id"` // the pack's; never reused
	Name string `json:"name"`
	Held bool   `json:"held,omitempty"` // when last seen, bore something that the game must take back
}

// Mail is what has been sent to one player this evening. Parcels stay after
// delivery, since a crash can undo one.
type Mail struct {
	Count   int            `json:"count"` // numbers the receipts
	Parcels []mccmd.Parcel `json:"parcels,omitempty"`
	Gifted  map[string]int `json:"gifted,omitempty"` // enchantment levels that a role gave, which no cap lowers
}

// Evening is what one lobby and its game leave in the world and in the history.
type Evening struct {
	Number    int                 `json:"number"` // drawn at the start; part of every receipt
	Before    *Before             `json:"before,omitempty"`
	Forced    []mc.Chunk          `json:"forced,omitempty"`    // the chunks that the host keeps loaded
	Platforms []director.Platform `json:"platforms,omitempty"` // all that may stand

	GameID  string       `json:"game_id,omitempty"`
	Started time.Time    `json:"started,omitzero"`
	Unsaved bool         `json:"unsaved,omitempty"` // the server has not saved the structures yet
	Reveals []api.Reveal `json:"reveals,omitempty"`
}

// Before is how the host had the world, to be put back at `stop`.
type Before struct {
	Rules  map[string]string `json:"rules"` // by their modern names
	Border int               `json:"border"`
	Spawn  director.Spot     `json:"spawn"`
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

// History is a stretch of the game in play. Each commit appends one, so the
// daemon's memory does not grow with the game.
type History struct {
	Fresh   bool             `json:"-"` // a new game begins: forget what came before
	Moments []history.Moment `json:"moments,omitempty"`
	Frames  []history.Frame  `json:"frames,omitempty"`
}

// sections names the parts of a Record, Mail aside. Each has a bucket of its
// own, so that a commit rewrites only those that changed.
func (r *Record) sections() map[string]any {
	return map[string]any{
		"game": &r.Game, "link": &r.Link, "outbox": &r.Outbox, "players": &r.Players,
		"evening": &r.Evening, "sites": &r.Sites, "pregen": &r.Pregen, "cards": &r.Cards,
	}
}
