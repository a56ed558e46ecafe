package daemon

import (
	"slices"
	"time"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// speak puts messages into each reader's language.
func (d *Daemon) speak(intents []director.Intent) (commands []protocol.Command) {
	for _, intent := range intents {
		if tell, is := intent.(director.Tell); is {
			commands = append(commands, d.tell(tell)...)
		}
	}
	return commands
}

// showMenus gives a player only their latest, and sends the short ones first, so that a long one holds no one up.
func (d *Daemon) showMenus(intents []director.Intent) (commands []protocol.Command) {
	var menus []director.Show
	for _, intent := range intents {
		if show, is := intent.(director.Show); is {
			menus = append(slices.DeleteFunc(menus, func(m director.Show) bool { return m.To == show.To }), show)
		}
	}
	slices.SortStableFunc(menus, func(a, b director.Show) int { return len(a.Menu.Buttons) - len(b.Menu.Buttons) })
	for _, show := range menus {
		commands = append(commands, d.showMenu(show)...)
	}
	return commands
}

func (d *Daemon) tell(t director.Tell) (commands []protocol.Command) {
	if t.To.Everyone {
		d.addToFeed(t)
		return d.announce(t.Text, t.Tone)
	}
	var readers []director.UUID
	if t.To.Host {
		d.log.Warn(lang.Render(d.config.Language, t.Text))
		readers = d.admins()
	}
	if t.To.Player != "" && !slices.Contains(readers, t.To.Player) {
		readers = append(readers, t.To.Player)
	}
	for _, player := range readers {
		if person, _ := d.record.Game.Person(player); person.Online {
			commands = append(commands, d.stage.Chat(mccmd.Player(d.record.Players[player].ID), lang.Render(d.language(player), t.Text), t.Tone)...)
		}
	}
	return commands
}

func (d *Daemon) announce(text director.Text, tone director.Tone) []protocol.Command {
	mixed := slices.ContainsFunc(d.record.Game.People, func(p director.Person) bool {
		return p.Online && p.Language != "" && p.Language != d.config.Language
	})
	if !mixed {
		return d.stage.Chat(mccmd.Everyone, lang.Render(d.config.Language, text), tone)
	}
	return append(
		d.stage.Chat(mccmd.EnglishSpeakers, lang.Render(lang.English, text), tone),
		d.stage.Chat(mccmd.FrenchSpeakers, lang.Render(lang.French, text), tone)...)
}

// Messages wait for the server, but not without end.
const maxPending = 100

// tellLater queues a message for the next round.
func (d *Daemon) tellLater(to director.Audience, text director.Text, tone director.Tone) {
	if len(d.pending) < maxPending {
		d.pending = append(d.pending, director.Tell{To: to, Text: text, Tone: tone})
	}
}

// tellHost says something on the console at once, and to the admins with the next round.
func (d *Daemon) tellHost(text director.Text) {
	d.log.Warn(lang.Render(d.config.Language, text))
	for _, admin := range d.admins() {
		d.tellLater(director.Audience{Player: admin}, text, director.ToneRefusal)
	}
}

func (d *Daemon) showMenu(show director.Show) []protocol.Command {
	code := d.language(show.To)
	m := mccmd.Menu{
		Title: lang.Render(code, show.Menu.Title), Columns: show.Menu.Columns,
		Close: lang.Render(code, director.Say("daemon.close")),
	}
	for _, line := range show.Menu.Lines {
		m.Lines = append(m.Lines, lang.Render(code, line))
	}
	token := d.buttons.offer(show.To, show.Menu, time.Now())
	for i, b := range show.Menu.Buttons {
		m.Buttons = append(m.Buttons, mccmd.Button{Label: lang.Render(code, b.Label), Hint: lang.Render(code, b.Hint), Token: token + i})
	}
	return d.stage.Menu(d.record.Players[show.To].ID, m)
}
