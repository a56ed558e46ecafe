package api

import (
	"cmp"
	"slices"
	"strings"

	"chessuhc/director"
)

// Words returns one of the texts of a command's button, from "commands.<name>" in the catalogues:
//
//	label, hint  on the button, and beside it
//	ask          the question, if it has Confirm
//	<field>      the prompt for a player after the first, and no_<field> for when there is none
//	any          stands for an optional player who is left out
//	<flag>       names a flag
func (s Spec) Words(which string, args ...director.Arg) director.Text {
	return director.Say("commands."+s.Name+"."+which, args...)
}

// HasButton reports whether the command has a button in any of these phases.
func (s Spec) HasButton(phases ...director.Phase) bool {
	return slices.ContainsFunc(s.During, func(p director.Phase) bool { return slices.Contains(phases, p) })
}

// Offered reports whether the button can be used now: the time is right, and there is someone to pick first.
func (s Spec) Offered(v View) bool {
	inTime := slices.ContainsFunc(s.During, func(p director.Phase) bool { return p.String() == v.Phase }) && (s.If == nil || s.If(v))
	return inTime && (len(s.Args) == 0 || s.Args[0].Among == nil || s.Args[0].Optional || len(s.Args[0].Choices(v.Status)) > 0)
}

// Choices lists the players who can be picked for an argument that has Among.
func (a Arg) Choices(status Status) []Player {
	return slices.DeleteFunc(slices.Clone(status.Players), func(p Player) bool { return !a.Among(p) })
}

// Question returns what a button must ask before it gives cmd, if anything. Its placeholders are the
// arguments' fields, capitalised, and for a time also From and To: the episodes left and reached.
func (s Spec) Question(v View, cmd Command) (question director.Text, ask bool) {
	if s.Confirm == nil || !s.Confirm(v, cmd) {
		return question, false
	}
	var args []director.Arg
	for _, arg := range s.Args {
		var value director.Text
		switch {
		case arg.Clock:
			value = director.Plain(Clock(*arg.Number(&cmd)))
			args = append(args, director.With("From", director.Number(v.Episode)), director.With("To", director.Number(v.EpisodeAt(*arg.Number(&cmd)))))
		case arg.Number != nil:
			value = director.Number(cmp.Or(*arg.Number(&cmd), v.Connected))
		case *arg.Text(&cmd) == "" && arg.Among != nil:
			value = s.Words("any")
		default:
			value = director.Plain(*arg.Text(&cmd))
		}
		args = append(args, director.With(strings.ToUpper(arg.Field[:1])+arg.Field[1:], value))
	}
	return s.Words("ask", args...), true
}

// Period names the stretch of the evening that a button belongs to, so that a
// Stop offered in the lobby cannot end the game dealt since. A pause does not end it.
func (v View) Period() string {
	if v.Running() {
		return director.Playing.String() + "/" + v.LastGame
	}
	return v.Phase + "/" + v.LastGame
}
