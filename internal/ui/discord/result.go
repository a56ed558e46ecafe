package discord

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/history"
	"chessuhc/internal/history/season"
	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/ui/replay"
	"chessuhc/internal/ui/theme"
)

// leaders is how many lines of the season's table are posted.
const leaders = 10

// compose makes the messages of a finished game, with the season as that game left it.
func compose(dir, id string, cfg *config.Config) ([]message, error) {
	game, err := history.Find(dir, id)
	if err != nil {
		return nil, err
	}
	games, err := (&season.Shelf{Dir: dir}).Games()
	if err != nil {
		return nil, err
	}
	games = slices.DeleteFunc(games, func(g season.Game) bool { return g.Started.After(game.Started) })
	var page bytes.Buffer
	if err := replay.Render(&page, game); err != nil {
		return nil, err
	}
	return result{game}.messages(season.Count(games, cfg.Season), page.Bytes()), nil
}

// result tells a game in its own language.
type result struct{ *history.Game }

// messages are as many as it takes to name everyone. The first has the winner and the replay.
func (r result) messages(table *season.Table, replay []byte) []message {
	var messages []message
	for _, text := range paginate(slices.Concat(r.roster(), r.standings(table)), maxDescription) {
		messages = append(messages, message{embeds: []embed{{Description: text}}})
	}
	first, head := &messages[0], []string{bold(r.verdict()) + " · " + api.Clock(r.Length)}
	if r.wasCorrected() {
		head = append(head, r.say("discord.corrected"))
	}
	if len(replay) <= maxFile {
		first.fileName, first.file = "chessuhc-"+r.ID+".html", replay
	} else {
		head = append(head, r.say("discord.too_large", "Game", escape(r.ID)))
	}
	first.content = clip(strings.Join(head, "\n"), maxContent)
	first.embeds[0].Title = r.say("discord.title", "Date", theme.Date(r.Language, r.Started), "Time", r.Started.Format("15:04"))
	return messages
}

func (r result) say(id string, pairs ...any) string { return theme.Say(r.Language, id, pairs...) }

func (r result) verdict() string {
	switch r.Winner {
	case "":
		return r.say("web.result.stopped")
	case director.Draw:
		return r.say("web.result.draw")
	}
	return r.say("web.result.won", "Camp", r.camp(r.Winner))
}

// wasCorrected reports whether the referee revived someone after the game had ended.
func (r result) wasCorrected() bool {
	end := slices.IndexFunc(r.Moments, func(m history.Moment) bool { return m.Is(director.MomentEnd) })
	return end >= 0 && slices.ContainsFunc(r.Moments[end:], func(m history.Moment) bool { return m.Is(director.MomentRevive) })
}

// roster lists everyone who held a seat by camp, the winners first, and in each camp by captures.
func (r result) roster() (lines []string) {
	people := r.Results()
	slices.SortStableFunc(people, func(a, b *history.Result) int { return b.Captures - a.Captures })
	camps, members := []string{r.Winner}, map[string][]string{}
	for _, p := range people {
		if !slices.Contains(camps, p.Camp) {
			camps = append(camps, p.Camp)
		}
		members[p.Camp] = append(members[p.Camp], r.person(p))
	}
	for _, camp := range camps {
		if len(members[camp]) > 0 {
			lines = append(lines, section(r.camp(camp), members[camp])...)
		}
	}
	return lines
}

// section keeps a heading with its first line, so that no page ends on it.
func section(heading string, lines []string) []string {
	lines[0] = "\n__" + bold(heading) + "__\n" + lines[0]
	return lines
}

func (r result) person(p *history.Result) string {
	role := r.role(p.Role)
	if p.Dealt != p.Role {
		role = r.role(p.Dealt) + " → " + role
	}
	words := []string{bold(escape(p.Name)), role, r.say("replay.captures", "Count", p.Captures)}
	switch {
	case p.Replaced != nil:
		words = append(words, r.say("replay.fate.replaced", "Name", escape(p.Replaced.Name)))
	case p.Alive():
		words = append(words, r.say("discord.alive"))
	}
	if p.Won {
		words = append(words, "🏆")
	}
	return strings.Join(words, " · ")
}

func (r result) standings(table *season.Table) (lines []string) {
	for _, p := range table.Players[:min(len(table.Players), leaders)] {
		lines = append(lines, fmt.Sprintf("`%d` %s · %s", p.Rank, bold(escape(p.Name)), r.say("discord.points", "Count", p.Points)))
	}
	if lines == nil {
		return nil
	}
	return section(r.say("discord.season", "Count", len(table.Games)), lines)
}

func (r result) camp(id string) string { return r.name(r.Camps, id, "") }
func (r result) role(id string) string { return r.name(r.Cards, id, "unit") }

// name falls back on the id, for a card that was taken away during the game.
func (r result) name(among []history.Named, id, kind string) string {
	var name string
	if i := slices.IndexFunc(among, func(n history.Named) bool { return n.ID == id && n.Kind == kind }); i >= 0 {
		name = lang.Pick(r.Language, among[i].Name)
	}
	return escape(cmp.Or(name, id))
}
