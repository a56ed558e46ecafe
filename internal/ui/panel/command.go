package panel

import (
	"slices"
	"strconv"

	"chessuhc/director"
	"chessuhc/internal/api"
)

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

// words returns one of the texts of a command's button.
func words(command, which string, args ...director.Arg) director.Text {
	return director.Say("commands."+command+"."+which, args...)
}

// command serves the button of any api.Spec: it asks for each player, then for a yes, and then gives the command.
func (in Input) command() Outcome {
	spec, _ := api.Find(in.arg(1))
	if in.arg(2) != in.period() || !spec.Offered(in.View.Status) {
		return in.home().stale()
	}
	cmd, next := api.Command{Name: spec.Name}, 3
	for i, arg := range spec.Args {
		choices := arg.Choices(in.View.Status)
		player, chosen := find(choices, in.arg(next))
		switch {
		case chosen:
			*arg.Text(&cmd), next = player.Name, next+1
		case in.arg(next) != "":
			return in.home().stale()
		case i == 0:
			return in.pickPlayer(spec, words(spec.Name, "hint"), choices)
		case len(choices) == 0:
			return in.home().saying(words(spec.Name, "no_"+arg.Field))
		default:
			return in.pickPlayer(spec, words(spec.Name, arg.Field, word("Player", cmd.Player)), choices)
		}
	}
	switch {
	case spec.Confirm && in.arg(next) != yes:
		return in.confirm(words(spec.Name, "label"), words(spec.Name, "ask", word("Player", cmd.Player), word("With", cmd.With)), goHome)
	case spec.Name == "rolegive" || spec.Name == "resume":
		return do(cmd) // play starts at once, and a dialog would stand in the admin's way
	}
	return do(cmd, goHome)
}

func (in Input) pickPlayer(spec api.Spec, prompt director.Text, players []api.Player) Outcome {
	p := in.newPage(words(spec.Name, "label"), 3)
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
