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
func words(command, which string) director.Text { return api.Spec{Name: command}.Words(which) }

// nobody answers an optional question for a player.
const nobody = "-"

// clickable reports whether a command can be given with buttons alone, since a menu takes no typing.
func clickable(spec api.Spec) bool {
	return !slices.ContainsFunc(spec.Args, func(arg api.Arg) bool { return arg.Among == nil })
}

// command serves the button of any clickable api.Spec: it asks for each player, then for a yes or a flag, and then gives the command.
func (in Input) command() Outcome {
	spec, _ := api.Find(in.arg(1))
	if in.arg(2) != in.View.Period() || !spec.Offered(in.View) || !clickable(spec) {
		return in.home().stale()
	}
	cmd, next := api.Command{Name: spec.Name}, 3
	for i, arg := range spec.Args {
		choices := arg.Choices(in.View.Status)
		player, chosen := find(choices, in.arg(next))
		switch {
		case chosen, arg.Optional && in.arg(next) == nobody:
			*arg.Text(&cmd), next = player.Name, next+1
		case in.arg(next) != "":
			return in.home().stale()
		case i == 0:
			return in.pickPlayer(spec, arg, spec.Words("hint"))
		case len(choices) == 0 && !arg.Optional:
			return in.home().saying(spec.Words("no_" + arg.Field))
		default:
			return in.pickPlayer(spec, arg, spec.Words(arg.Field, word("Player", cmd.Player)))
		}
	}
	for _, flag := range spec.Flags {
		*flag.Field(&cmd) = in.arg(next) == flag.Name
	}
	question, ask := spec.Question(in.View, cmd)
	if !ask {
		question = spec.Words("hint")
	}
	switch {
	case in.arg(next) == "" && (ask || len(spec.Flags) > 0):
		var flags []director.Button
		for _, flag := range spec.Flags {
			flags = append(flags, director.Button{Label: spec.Words(flag.Name), Verb: in.Verb, Args: slices.Concat(in.Args, []string{flag.Name})})
		}
		page := in.confirm(spec.Words("label"), question, goHome)
		page.Menu.Buttons = slices.Insert(page.Menu.Buttons, 1, flags...)
		return page
	case spec.Name == "rolegive" || spec.Name == "resume":
		return do(cmd) // play starts at once, and a dialog would stand in the admin's way
	}
	return do(cmd, goHome)
}

// ask gives a command, once the click's last arg is a yes if its Spec has a question.
func (in Input) ask(title director.Text, cmd api.Command, next ...string) Outcome {
	spec, _ := api.Find(cmd.Name)
	if question, ask := spec.Question(in.View, cmd); ask && in.Args[len(in.Args)-1] != yes {
		return in.confirm(title, question, next...)
	}
	return do(cmd, next...)
}

func (in Input) pickPlayer(spec api.Spec, arg api.Arg, prompt director.Text) Outcome {
	p := in.newPage(spec.Words("label"), 3)
	p.line(prompt)
	if arg.Optional {
		p.button(spec.Words("any"), slices.Concat(in.Args, []string{nobody})...)
	}
	for _, player := range arg.Choices(in.View.Status) {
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
		return in.ask(say("spectators"), api.Command{Name: "spectate", Player: in.arg(1), Undo: in.arg(2) == play}, goSpectators)
	}
	p := in.newPage(say("spectators"), 3)
	p.line(say("spectators_help"))
	for _, player := range in.View.Players {
		switch {
		case player.Watching:
			p.button(say("watches", word("Player", player.Name)), goSpectators, player.Name, play)
		case player.Fixed:
			p.button(say("plays_fixed", word("Player", player.Name)), goSpectators, player.Name, watch)
		default:
			p.button(say("plays", word("Player", player.Name)), goSpectators, player.Name, watch)
		}
	}
	return p.showWithBack(goHome)
}
