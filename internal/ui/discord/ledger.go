package discord

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"chessuhc/internal/files/atomicfile"
)

const (
	ledgerFile = "discord.json"
	gamesKept  = 10
)

// ledger is the latest games that were played with a webhook set, and what the channel shows of each.
// No other game is ever posted. It holds no part of the address.
type ledger struct {
	Games []*entry `json:"games"` // oldest first
}

// version tells apart the things that may be posted of one game. That of a result is the
// size of the game's file, which every revive adds to, and which a copy of the folder keeps.
type version int64

const (
	nothing   version = 0
	withdrawn version = -1
)

type entry struct {
	Game  string  `json:"game"`
	Shown version `json:"shown"` // once all of its parts are
	Parts []part  `json:"messages"`
}

// part is one of the messages that a result takes.
type part struct {
	ID    string  `json:"id"`
	Shown version `json:"shown"`
}

func loadLedger(dir string) (ledger, error) {
	var l ledger
	data, err := os.ReadFile(filepath.Join(dir, ledgerFile))
	if errors.Is(err, fs.ErrNotExist) {
		return l, nil
	} else if err == nil {
		err = json.Unmarshal(data, &l)
	}
	if err != nil {
		return ledger{}, err
	}
	l.Games = slices.DeleteFunc(l.Games, func(e *entry) bool { return e == nil })
	return l, nil
}

func (l *ledger) save(dir string) error {
	data, err := json.Marshal(l)
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(dir, ledgerFile), data, 0o644)
}

// enrol reports whether any of the games is new.
func (l *ledger) enrol(games []string) (added bool) {
	for _, game := range games {
		if !slices.ContainsFunc(l.Games, func(e *entry) bool { return e.Game == game }) {
			l.Games, added = latest(append(l.Games, &entry{Game: game}), gamesKept), true
		}
	}
	return added
}

// forgetUnposted reports whether there was any such game.
func (l *ledger) forgetUnposted() bool {
	before := len(l.Games)
	l.Games = slices.DeleteFunc(l.Games, func(e *entry) bool { return len(e.Parts) == 0 })
	return len(l.Games) < before
}
