package reconcile

import (
	"slices"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// chat puts a round's messages into each reader's language.
func chat(r *Round) (commands []protocol.Command) {
	for _, intent := range r.Intents {
		t, is := intent.(director.Tell)
		switch {
		case !is:
		case t.To.Everyone:
			commands = append(commands, announce(r, t)...)
		default:
			for _, player := range readers(r, t.To) {
				commands = append(commands, r.Builder.Chat(mccmd.Player(r.id(player)), lang.Render(r.Language(player), t.Text), t.Tone)...)
			}
		}
	}
	return commands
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
		return r.Builder.Chat(target, lang.Render(code, t.Text), t.Tone)
	}
	mixed := slices.ContainsFunc(r.Game.People, func(p director.Person) bool {
		return p.Online && p.Language != "" && p.Language != r.Config.Language
	})
	if !mixed {
		return to(mccmd.Everyone, r.Config.Language)
	}
	return append(to(mccmd.EnglishSpeakers, lang.English), to(mccmd.FrenchSpeakers, lang.French)...)
}
