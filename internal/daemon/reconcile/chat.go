package reconcile

import (
	"slices"
	"strconv"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// chat puts a round's messages into each reader's language, and plays its sounds.
func chat(r *Round, menus *Menus) (commands []protocol.Command) {
	var private mccmd.Mailing
	for _, intent := range r.Intents {
		switch intent := intent.(type) {
		case director.Tell:
			if intent.To.Everyone {
				commands = slices.Concat(commands, private.Flush(), announce(r, intent))
				continue
			}
			for _, player := range readers(r, intent.To) {
				code, token := r.Language(player), 0
				if intent.Buttons != nil {
					token = menus.prompt(intent, r.Now)
				}
				text, buttons := lang.Render(code, intent.Text), renderButtons(intent.Buttons, code)
				private.Add(r.id(player), func(to mccmd.Target) []protocol.Command {
					return append(mccmd.Chat(to, text, intent.Tone), r.Builder.Buttons(to, buttons, token)...)
				})
			}
		case director.Sound:
			play := func(to mccmd.Target) []protocol.Command { return mccmd.Sound(to, intent.ID) }
			if intent.To.Everyone {
				commands = append(commands, play(mccmd.Everyone)...)
			}
			for _, player := range readers(r, intent.To) {
				private.Add(r.id(player), play)
			}
		}
	}
	return append(commands, private.Flush()...)
}

// readers lists those online whom a private message is for.
func readers(r *Round, to director.Audience) (players []director.UUID) {
	if to.Host {
		players = r.Admins()
	}
	if person, _ := r.Game.Person(to.Player); person.Online && !slices.Contains(players, to.Player) {
		players = append(players, to.Player)
	}
	return players
}

func announce(r *Round, t director.Tell) []protocol.Command {
	to := func(target mccmd.Target, code string) []protocol.Command {
		return mccmd.Chat(target, lang.Render(code, t.Text), t.Tone)
	}
	mixed := slices.ContainsFunc(r.Game.People, func(p director.Person) bool {
		return p.Online && p.Language != "" && p.Language != r.Config.Language
	})
	if !mixed {
		return to(mccmd.Everyone, r.Config.Language)
	}
	return append(to(mccmd.EnglishSpeakers, lang.English), to(mccmd.FrenchSpeakers, lang.French)...)
}

// Count shows everyone one number of a countdown.
func Count(n int) []protocol.Command {
	return append(mccmd.Chat(mccmd.Everyone, strconv.Itoa(n), director.ToneCountdown), mccmd.Sound(mccmd.Everyone, "minecraft:block.note_block.hat")...)
}
