package reconcile

import (
	"maps"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// Mail is one player's gifts, moves and wounds. A parcel stays after delivery, since a crash can undo it.
type Mail struct {
	Count   int            `json:"count"` // numbers the receipts
	Parcels []mccmd.Parcel `json:"parcels,omitempty"`
	Spent   []string       `json:"spent,omitempty"`  // receipts of parcels that are gone, to be taken off the player
	Gifted  map[string]int `json:"gifted,omitempty"` // enchantment levels that a role gave, which no cap lowers
}

const (
	// Past manyParcels the world is saved, which lets go of those delivered.
	manyParcels = 32
	// Past maxParcels the oldest are dropped. A player can bear only 1,024 tags, and each receipt is one.
	maxParcels = 200
)

// Mailroom keeps parcels until their player is there, and sends each again whenever it may have been lost.
type Mailroom struct {
	boxes   map[director.UUID]Mail
	traces  *Traces
	sent    map[director.UUID]map[string]delivery // by receipt, since the player last joined or died
	stocked sent
}

type delivery struct {
	times    int
	saved    bool // the world has been saved since
	shredded bool // the receipt has been taken off
}

func (m *Mailroom) record(r *Round) {
	if !r.Game.Phase.Running() && r.Game.Phase != director.Ended {
		m.traces.Kits = nil
	}
	for player := range m.boxes {
		if row, online := r.Players[r.id(player)]; r.Arrived[player] || online && (!row.Alive || row.Held && row.Sum == 0) {
			delete(m.sent, player) // they may have been away or dead when a parcel came
		}
		m.tidy(r, player)
	}
	for _, intent := range r.Intents {
		m.post(r, intent)
	}
	for _, st := range r.standings {
		if !st.Live {
			m.discard(st.Player, func(p mccmd.Parcel) bool { return !p.Move })
		}
	}
}

// tidy lets go of what a player no longer needs.
func (m *Mailroom) tidy(r *Round, player director.UUID) {
	sent, box := m.sent[player], m.boxes[player]
	_, online := r.Players[r.id(player)]
	box.Spent = slices.DeleteFunc(box.Spent, func(receipt string) bool { return online && sent[receipt].shredded })
	maps.DeleteFunc(sent, func(_ string, d delivery) bool { return online && d.shredded })
	if r.Enters(director.Lobby) {
		box.Gifted = nil
	}
	m.boxes[player] = box
	// Someone who is offline keeps their last move, since it may be what takes them off a platform that is gone.
	m.discard(player, func(p mccmd.Parcel) bool {
		return online && sent[p.Receipt].saved || r.Enters(director.Lobby) && (online || !p.Move)
	})
	// The count may start again only between games: a new lobby changes the other half of each receipt.
	if box := m.boxes[player]; r.Game.Phase == director.Idle && len(box.Parcels)+len(box.Spent) == 0 && r.Was.Phase == director.Idle {
		delete(m.boxes, player)
	}
}

func (m *Mailroom) post(r *Round, intent director.Intent) {
	switch intent := intent.(type) {
	case director.Move:
		m.discard(intent.Player, func(p mccmd.Parcel) bool { return p.Move })
		m.add(intent.Player, mccmd.Move(r.Origin.ToWorld(intent.To.Spot)))
	case director.Give:
		m.add(intent.Player, m.wrap(intent))
		m.noteGift(intent)
	case director.Heal:
		m.add(intent.Player, mccmd.Heal(intent.Hearts)...)
	case director.Hurt:
		m.add(intent.Player, mccmd.Hurt(intent.Hearts, r.id(intent.By)))
	}
}

func (m *Mailroom) wrap(gift director.Give) mccmd.Parcel {
	commands := mccmd.Give(gift)
	if !gift.Fresh {
		return mccmd.Parcel{Commands: commands}
	}
	if m.traces.Kits == nil {
		m.traces.Kits = map[string][]string{}
	}
	name := mccmd.KitName(commands)
	m.traces.Kits[name] = commands
	return mccmd.Parcel{Kit: name}
}

// stock makes sure that the server has the kits that parcels name.
func (m *Mailroom) stock() (commands []protocol.Command) {
	if len(m.traces.Kits) == 0 && len(m.stocked) > 0 {
		clear(m.stocked)
		return []protocol.Command{mccmd.Unstock()}
	}
	for _, name := range slices.Sorted(maps.Keys(m.traces.Kits)) {
		if m.stocked[name] == nil {
			commands = append(commands, m.stocked.ifChanged(name, mccmd.Stock(name, m.traces.Kits[name])...)...)
		}
	}
	return commands
}

func (m *Mailroom) add(player director.UUID, parcels ...mccmd.Parcel) {
	box := m.boxes[player]
	for _, p := range parcels {
		box.Count++
		p.Receipt = mccmd.Receipt(m.traces.Number, box.Count)
		box.Parcels = append(box.Parcels, p)
	}
	m.boxes[player] = box
	excess := len(box.Parcels) - maxParcels
	m.discard(player, func(p mccmd.Parcel) bool {
		if !p.Move {
			excess--
		}
		return !p.Move && excess >= 0
	})
}

func (m *Mailroom) discard(player director.UUID, unwanted func(mccmd.Parcel) bool) {
	box, found := m.boxes[player]
	if !found {
		return
	}
	var kept []mccmd.Parcel
	for _, p := range box.Parcels {
		if unwanted(p) {
			box.Spent = append(box.Spent, p.Receipt)
		} else {
			kept = append(kept, p)
		}
	}
	box.Parcels, box.Spent = kept, box.Spent[:min(len(box.Spent), 2*maxParcels)] // later ones cannot have been delivered
	m.boxes[player] = box
}

func (m *Mailroom) noteGift(gift director.Give) {
	if gift.Fresh {
		return
	}
	box := m.boxes[gift.Player]
	for _, item := range gift.Items {
		for enchantment, level := range item.Enchantments {
			if box.Gifted == nil {
				box.Gifted = map[string]int{}
			}
			box.Gifted[enchantment] = max(box.Gifted[enchantment], level)
		}
	}
	m.boxes[gift.Player] = box
}

// deliver sends the parcels that have not gone out since the player last joined
// or died. Those that did arrive before find their receipt, and do nothing.
func (m *Mailroom) deliver(r *Round, player director.UUID, row protocol.Row, mailing *mccmd.Mailing) {
	if m.sent[player] == nil {
		m.sent[player] = map[string]delivery{}
	}
	sent, box := m.sent[player], m.boxes[player]
	for _, p := range box.Parcels {
		if sent[p.Receipt].times > p.Resend || p.Calm && row.Healing {
			continue
		}
		sent[p.Receipt] = delivery{times: sent[p.Receipt].times + 1}
		mailing.Add(r.id(player), p.Deliver)
		row.Healing = row.Healing || p.Calm // a second one must wait for this one
	}
	for _, receipt := range box.Spent {
		sent[receipt] = delivery{shredded: true}
		mailing.Add(r.id(player), func(to mccmd.Target) []protocol.Command { return mccmd.Shred(to, receipt) })
	}
}

// AwaitsMove reports whether a player may not yet be where the director sent them. One who has just arrived may have lost any parcel.
func (m *Mailroom) AwaitsMove(player director.UUID, arrived bool) bool {
	return slices.ContainsFunc(m.boxes[player].Parcels, func(p mccmd.Parcel) bool {
		return p.Move && (arrived || m.sent[player][p.Receipt].times == 0)
	})
}

// Crowded reports whether a player has had so many parcels that the world should be saved.
func (m *Mailroom) Crowded() bool {
	for _, sent := range m.sent {
		unsaved := 0
		for _, d := range sent {
			if d.times > 0 && !d.saved {
				unsaved++
			}
		}
		if unsaved > manyParcels {
			return true
		}
	}
	return false
}

// WorldSaved says that no crash can now undo what has been delivered. Those parcels go at the next round: all of
// them if the game is over, and otherwise only from a crowded box, since taking receipts off costs commands too.
func (m *Mailroom) WorldSaved(over bool) {
	for player, sent := range m.sent {
		parcels := m.boxes[player].Parcels
		for _, p := range parcels {
			if d := sent[p.Receipt]; d.times > p.Resend && (over || len(parcels) > manyParcels) {
				sent[p.Receipt] = delivery{times: d.times, saved: true}
			}
		}
	}
}
