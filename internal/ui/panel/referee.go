package panel

import (
	"slices"
	"strconv"

	"chessuhc/director"
	"chessuhc/internal/api"
)

// tools are the commands that act on one seated player.
var tools = []string{"revive", "eliminate", "refund", "substitute"}

// candidates lists the players that a tool can act on now.
func (in Input) candidates(tool string) []api.Player {
	reviving := tool == "revive"
	// A revival can also undo the victory that the death caused.
	inTime := in.during(playing, paused) || reviving && in.during(ended)
	if !inTime || !slices.Contains(tools, tool) {
		return nil
	}
	return in.players(func(p api.Player) bool { return p.Seat != 0 && p.Alive != reviving })
}

func (in Input) players(keep func(api.Player) bool) []api.Player {
	return slices.DeleteFunc(slices.Clone(in.View.Players), func(p api.Player) bool { return !keep(p) })
}

// key names a player in a button. A seat can change hands and a name can change
// seats, so both must still match at the click.
func key(p api.Player) string { return strconv.Itoa(p.Seat) + ":" + p.Name }

func find(players []api.Player, wanted string) (api.Player, bool) {
	i := slices.IndexFunc(players, func(p api.Player) bool { return key(p) == wanted })
	if i < 0 {
		return api.Player{}, false
	}
	return players[i], true
}

// referee asks for a tool's player, for a substitute's newcomer, and then for a yes.
func (in Input) referee() Outcome {
	tool := in.arg(1)
	candidates := in.candidates(tool)
	if in.arg(2) != in.period() || len(candidates) == 0 {
		return in.home().stale()
	}
	if in.arg(3) == "" {
		return in.pickPlayer(tool, say("hint."+tool), candidates)
	}
	player, ok := find(candidates, in.arg(3))
	if !ok {
		return in.home().stale()
	}
	cmd, answer := api.Command{Name: tool, Player: player.Name}, in.arg(4)
	if tool == "substitute" {
		unseated := in.players(func(p api.Player) bool { return p.Seat == 0 && p.Online })
		if len(unseated) == 0 {
			return in.home().saying("no_newcomer")
		}
		if in.arg(4) == "" {
			return in.pickPlayer(tool, say("who_replaces", word("Player", player.Name)), unseated)
		}
		newcomer, ok := find(unseated, in.arg(4))
		if !ok {
			return in.home().stale()
		}
		cmd.With, answer = newcomer.Name, in.arg(5)
	}
	if answer != yes {
		return in.confirm(say("act."+tool), say("ask."+tool, word("Player", cmd.Player), word("With", cmd.With)), goHome)
	}
	return do(cmd, goHome)
}

func (in Input) pickPlayer(tool string, prompt director.Text, players []api.Player) Outcome {
	p := in.newPage(say("act."+tool), 3)
	p.line(prompt)
	for _, player := range players {
		label := director.Plain(player.Name)
		if !player.Online {
			label = say("offline", word("Player", player.Name))
		}
		p.button(label, slices.Concat(in.Args, []string{key(player)})...)
	}
	return p.showWithBack(goHome)
}

func (in Input) spectators() Outcome {
	const watch, play = "watch", "play"
	if !in.during(lobby) {
		return in.home().stale()
	}
	if in.arg(1) != "" {
		return do(api.Command{Name: "spectate", Player: in.arg(1), Undo: in.arg(2) == play}, goSpectators)
	}
	p := in.newPage(say("spectators"), 3)
	p.line(say("spectators_help"))
	for _, player := range in.View.Players {
		if player.Watching {
			p.button(say("watches", word("Player", player.Name)), goSpectators, player.Name, play)
		} else {
			p.button(say("plays", word("Player", player.Name)), goSpectators, player.Name, watch)
		}
	}
	return p.showWithBack(goHome)
}
