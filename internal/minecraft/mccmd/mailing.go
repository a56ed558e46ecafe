package mccmd

import (
	"slices"
	"strconv"
	"strings"

	"chessuhc/internal/minecraft/protocol"
)

// Mailing gathers commands for single players. What several of them get word for
// word is sent once, for all of them; each still gets their own in order.
type Mailing struct {
	players []int // in order of their first letter
	queues  map[int][]letter
}

type letter struct {
	write func(Target) []protocol.Command
	text  string // tells letters apart
}

// picked is the players whom the pack's `pick` has just tagged.
const picked Target = "tag=cu.to"

// Add queues what write returns for one player.
func (m *Mailing) Add(id int, write func(to Target) []protocol.Command) {
	var text strings.Builder
	for _, c := range write(picked) {
		text.WriteString(c.Text + "\n")
	}
	if m.queues == nil {
		m.queues = map[int][]letter{}
	}
	if len(m.queues[id]) == 0 {
		m.players = append(m.players, id)
	}
	m.queues[id] = append(m.queues[id], letter{write, text.String()})
}

// Flush returns the commands for all that was added, and empties the Mailing.
func (m *Mailing) Flush() (commands []protocol.Command) {
	behind := map[string]int{} // copies of each letter that are not yet first in their queue
	for _, queue := range m.queues {
		for _, l := range queue[1:] {
			behind[l.text]++
		}
	}
	for len(m.players) > 0 {
		// A letter that others are still due is kept for them, if any other can go.
		i := slices.IndexFunc(m.players, func(id int) bool { return behind[m.queues[id][0].text] == 0 })
		next := m.queues[m.players[max(i, 0)]][0]
		var ids []int
		m.players = slices.DeleteFunc(m.players, func(id int) bool {
			queue := m.queues[id]
			if queue[0].text == next.text {
				ids, queue = append(ids, id), queue[1:]
				if m.queues[id] = queue; len(queue) > 0 {
					behind[queue[0].text]--
				}
			}
			return len(queue) == 0
		})
		commands = append(commands, next.to(ids)...)
	}
	m.queues = nil
	return commands
}

// pickBytes is the most that the list of ids may take, so that any command still fits the same batch.
const pickBytes = 150

func (l letter) to(ids []int) (commands []protocol.Command) {
	if len(ids) == 1 {
		return l.write(Player(ids[0]))
	}
	for len(ids) > 0 {
		list := strconv.Itoa(ids[0])
		for ids = ids[1:]; len(ids) > 0 && len(list) < pickBytes; ids = ids[1:] {
			list += "," + strconv.Itoa(ids[0])
		}
		// The tag lasts only to the end of the batch, so each batch needs a pick of its own.
		pick := may("function chessuhc:pick {ids:[%s]}", list)
		var room protocol.Space
		for _, c := range l.write(picked) {
			if !room.Take(c) {
				room = protocol.RoomAfter([]protocol.Command{pick, c})
				commands = append(commands, pick)
			}
			c.Tied = true
			commands = append(commands, c)
		}
	}
	return commands
}
