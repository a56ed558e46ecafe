package daemon

import (
	"cmp"
	"context"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/minecraft/protocol"
)

// bound lists the players whom the poll names by an id of ours, in order of name.
func (d *Daemon) bound(poll protocol.Poll) []protocol.Player {
	online := make([]protocol.Player, 0, len(poll.Players))
	for uuid, p := range d.record.Players {
		if _, found := poll.Players[p.ID]; found {
			online = append(online, protocol.Player{UUID: uuid, Name: p.Name})
		}
	}
	slices.SortFunc(online, func(a, b protocol.Player) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.UUID, b.UUID))
	})
	return online
}

// bind gives their ids to those who have just come. A UUID keeps its id for
// good, so a score left under an old name can never show one player another's role.
func (d *Daemon) bind(ctx context.Context, poll protocol.Poll, listed []protocol.Player) error {
	var commands []protocol.Command
	for _, p := range listed {
		old := d.record.Players[p.UUID]
		if _, found := poll.Players[old.ID]; found {
			continue
		}
		now := store.Player{ID: cmp.Or(old.ID, len(d.record.Players)+1), Name: p.Name, Held: old.Held}
		if now != old {
			d.record.Players[p.UUID], d.unsaved = now, true
		}
		d.shown.players[p.UUID] = &shownPlayer{arrived: true}
		commands = append(commands, d.stage.Bind(p.UUID, now.ID))
	}
	return d.send(ctx, commands)
}

// uuids turns pack ids back into players.
func (d *Daemon) uuids() map[int]director.UUID {
	byID := make(map[int]director.UUID, len(d.record.Players))
	for uuid, p := range d.record.Players {
		byID[p.ID] = uuid
	}
	return byID
}

// language is the one that a player chose, or else the config's.
func (d *Daemon) language(player director.UUID) string {
	person, _ := d.record.Game.Person(player)
	return cmp.Or(person.Language, d.config.Language)
}
