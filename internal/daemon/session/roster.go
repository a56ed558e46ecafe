package session

import (
	"cmp"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
)

// Roster is everyone who was ever connected.
type Roster map[director.UUID]Player

// Player is how the pack knows someone.
type Player struct {
	ID      int    `json:"id"` // never reused, so a score left under an old name cannot show one player another's role
	Name    string `json:"name"`
	Altered bool   `json:"held,omitempty"` // when last seen, bore something that the game must take back
}

// ByID turns the pack's ids back into players.
func (r Roster) ByID() map[int]director.UUID {
	byID := make(map[int]director.UUID, len(r))
	for uuid, p := range r {
		byID[p.ID] = uuid
	}
	return byID
}

// Altered lists the names of those whom the game has yet to let go.
func (r Roster) Altered() (names []string) {
	for _, p := range r {
		if p.Altered {
			names = append(names, p.Name)
		}
	}
	slices.Sort(names)
	return names
}

// enrol returns a player's id, which they keep for good.
func (r Roster) enrol(p protocol.Player) int {
	known := r[p.UUID]
	known.ID, known.Name = cmp.Or(known.ID, len(r)+1), p.Name
	r[p.UUID] = known
	return known.ID
}

// boundIn lists the players whom a poll names by an id of ours, in order of name.
func (r Roster) boundIn(poll protocol.Poll) []protocol.Player {
	bound := make([]protocol.Player, 0, len(poll.Players))
	for uuid, p := range r {
		if _, found := poll.Players[p.ID]; found {
			bound = append(bound, protocol.Player{UUID: uuid, Name: p.Name})
		}
	}
	slices.SortFunc(bound, func(a, b protocol.Player) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.UUID, b.UUID))
	})
	return bound
}

// noteHolds remembers who is altered: whoever the poll shows so, and everyone in it while a lobby or game is open.
func (r Roster) noteHolds(poll protocol.Poll, open bool) {
	for uuid, p := range r {
		if row, online := poll.Players[p.ID]; online {
			p.Altered = row.Held || open
			r[uuid] = p
		}
	}
}

// ForgetWorld drops all that was true only of the world that the daemon was in.
func (s *Stored) ForgetWorld() {
	s.Bookmark, s.Outbox = Bookmark{Owner: s.Bookmark.Owner}, nil
	for uuid, p := range s.Players {
		p.Altered = false
		s.Players[uuid] = p
	}
}
