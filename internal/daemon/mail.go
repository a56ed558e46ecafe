package daemon

import (
	"slices"

	"chessuhc/director"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// post turns gifts, moves and wounds into parcels, which wait in the record
// until their player is there. It returns the commands for what cannot wait.
func (d *Daemon) post(intents []director.Intent) (commands []protocol.Command) {
	id := func(player director.UUID) int { return d.record.Players[player].ID }
	for _, intent := range intents {
		switch intent := intent.(type) {
		case director.Move:
			d.discard(intent.Player, func(p mccmd.Parcel) bool { return p.Move })
			d.mail(intent.Player, d.stage.Move(intent.To.Spot))
		case director.Give:
			d.mail(intent.Player, d.stage.Give(intent)...)
			d.noteGift(intent)
		case director.Heal:
			d.mail(intent.Player, d.stage.Heal(intent.Hearts)...)
		case director.Hurt:
			d.mail(intent.Player, d.stage.Hurt(intent.Hearts, id(intent.By)))
		case director.Drop:
			commands = append(commands, d.stage.Spill(id(intent.Player), intent.From, intent.To.Spot)...)
		case director.Kick:
			d.shown.kicks = append(d.shown.kicks, intent)
		}
	}
	return commands
}

func (d *Daemon) mail(player director.UUID, parcels ...mccmd.Parcel) {
	m := d.record.Mail[player]
	for _, p := range parcels {
		m.Count++
		p.Receipt = mccmd.Receipt(d.record.Evening.Number, m.Count)
		m.Parcels = append(m.Parcels, p)
	}
	d.record.Mail[player], d.unsaved = m, true
}

func (d *Daemon) discard(player director.UUID, unwanted func(mccmd.Parcel) bool) {
	if m := d.record.Mail[player]; slices.ContainsFunc(m.Parcels, unwanted) {
		m.Parcels = slices.DeleteFunc(m.Parcels, unwanted)
		d.record.Mail[player] = m
	}
}

func notAMove(p mccmd.Parcel) bool { return !p.Move }

func (d *Daemon) noteGift(gift director.Give) {
	if gift.Fresh {
		return
	}
	m := d.record.Mail[gift.Player]
	for _, item := range gift.Items {
		for enchantment, level := range item.Enchantments {
			if m.Gifted == nil {
				m.Gifted = map[string]int{}
			}
			m.Gifted[enchantment] = max(m.Gifted[enchantment], level)
		}
	}
	d.record.Mail[gift.Player] = m
}

// deliver sends the parcels that have not gone out since the player last joined
// or died. Those that did arrive before find their receipt, and do nothing.
func (d *Daemon) deliver(st director.Standing, id int, row protocol.Row) (commands []protocol.Command) {
	if !st.Live {
		d.discard(st.Player, notAMove)
	}
	shown := d.player(st.Player)
	for _, p := range d.record.Mail[st.Player].Parcels {
		if shown.delivered[p.Receipt] > p.Resend || p.Calm && row.Healing {
			continue
		}
		if shown.delivered == nil {
			shown.delivered = map[string]int{}
		}
		shown.delivered[p.Receipt]++
		commands = append(commands, d.stage.Deliver(id, p)...)
		if p.Calm {
			row.Healing = true // a second one must wait for this one
		}
	}
	return commands
}

// awaitsMove reports whether a player may not yet be where the director sent them.
func (d *Daemon) awaitsMove(player director.UUID) bool {
	return slices.ContainsFunc(d.record.Mail[player].Parcels, func(p mccmd.Parcel) bool {
		return p.Move && d.player(player).delivered[p.Receipt] == 0
	})
}

// shredReceipts ends an evening's mail. Someone who is offline keeps their last
// move, since it may be what takes them off a platform that is gone.
func (d *Daemon) shredReceipts() (commands []protocol.Command) {
	most := 0
	for player, m := range d.record.Mail {
		most = max(most, m.Count)
		d.discard(player, notAMove)
		if person, _ := d.record.Game.Person(player); person.Online || len(d.record.Mail[player].Parcels) == 0 {
			delete(d.record.Mail, player)
		} else {
			d.record.Mail[player] = store.Mail{Parcels: d.record.Mail[player].Parcels}
		}
	}
	for n := 1; n <= most; n++ {
		commands = append(commands, d.stage.Shred(mccmd.Receipt(d.record.Evening.Number, n)))
	}
	return commands
}
