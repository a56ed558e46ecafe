package daemon

import (
	"strings"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/view"
	"chessuhc/internal/lang"
)

// reply is an api.Reply or an api.Refusal that is not in a language yet.
type reply struct {
	refusal         *director.Text
	fields          []string // those at fault, if the refusal does not quote them
	lines, warnings []director.Text
	composition     map[string]int
}

func refused(reason director.Text, fields ...string) reply {
	return reply{refusal: &reason, fields: fields}
}

// answer puts the reply to cmd into a language.
func (r reply) answer(code string, cmd api.Command) (api.Reply, error) {
	if r.refusal == nil {
		return api.Reply{Message: strings.Join(lang.RenderAll(code, r.lines), "\n"), Warnings: lang.RenderAll(code, r.warnings), Composition: r.composition}, nil
	}
	reason := *r.refusal
	if cmd.FromButton {
		reason = view.ForButtons(reason)
	}
	return api.Reply{}, &api.Refusal{Reason: lang.Render(code, reason), Fields: append(r.fields, quoted(reason, cmd)...)}
}

// quoted returns the fields of cmd whose values a refusal names.
func quoted(reason director.Text, cmd api.Command) (fields []string) {
	spec, _ := api.Find(cmd.Name)
	for _, arg := range spec.Args {
		for _, value := range reason.Args {
			if arg.Text != nil && value.Plain != "" && strings.EqualFold(value.Plain, *arg.Text(&cmd)) {
				fields = append(fields, arg.Field)
				break
			}
		}
	}
	return fields
}

// replyOf picks out of an act's intents what is for the host.
func replyOf(intents []director.Intent) (r reply) {
	for _, intent := range intents {
		switch intent := intent.(type) {
		case director.Refuse:
			return refused(intent.Reason)
		case director.Advise:
			r.warnings = append(r.warnings, intent.Text)
		case director.Tell:
			if intent.To.Everyone || intent.To.Host {
				r.lines = append(r.lines, intent.Text)
			}
		}
	}
	if len(r.lines) == 0 {
		r.lines = []director.Text{director.Say("daemon.done")}
	}
	return r
}
