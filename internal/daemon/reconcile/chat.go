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
	var private mccmd.Mailing
	for _, intent := range r.Intents {
		t, is := intent.(director.Tell)
		switch {
		case !is:
		case t.To.Everyone:
			commands = slices.Concat(commands, private.Flush(), announce(r, t))
		default:
			for _, player := range readers(r, t.To) {
				text := lang.Render(r.Language(player), t.Text)
				private.Add(r.id(player), func(to mccmd.Target) []protocol.Command { return mccmd.Chat(to, text, t.Tone) })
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
