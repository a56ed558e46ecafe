package web

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/lang"
	"chessuhc/internal/ui/theme"
)

// tool is the form of a row of api.Specs.
type tool struct {
	api.Spec
	Idle bool // it keeps its place but cannot be used now, so that nothing moves under a finger
	view api.Status
}

func (t tool) Choices(arg api.Arg) []api.Player { return arg.Choices(t.view) }

// quick reports whether a single tap gives the command.
func (t tool) quick() bool { return len(t.Args)+len(t.Flags) == 0 && t.Confirm == nil }

// Tool returns a command's form, to be used whatever the phase: a refusal then says what to do first.
func (p *page) Tool(name string) tool {
	spec, _ := api.Find(name)
	return tool{Spec: spec, view: p.Status}
}

func (p *page) tools(keep func(tool) bool) (tools []tool) {
	for _, spec := range api.Specs {
		t := tool{spec, !spec.Offered(p.View), p.Status}
		if keep(t) && (!t.Idle || p.Running() && spec.HasButton(director.Playing, director.Paused)) {
			tools = append(tools, t)
		}
	}
	return tools
}

// QuickTools take one tap, FormTools have arguments, and Endings are the rest.
func (p *page) QuickTools() []tool { return p.tools(tool.quick) }
func (p *page) FormTools() []tool  { return p.tools(func(t tool) bool { return len(t.Args) > 0 }) }
func (p *page) Endings() []tool {
	return p.tools(func(t tool) bool { return len(t.Args) == 0 && !t.quick() })
}

// Situation changes when the cause of a refusal may have gone.
func (p *page) Situation() string {
	var roles strings.Builder
	for _, role := range p.Roles {
		fmt.Fprint(&roles, role.Count, ",")
	}
	return fmt.Sprint(p.Phase, p.Connected, len(p.Living()), len(p.Fixed()), p.Health.Connected, len(p.Health.ConfigError), roles.String())
}

// outcome answers a button. Its type is repeated as JSDoc in static/toast.js.
type outcome struct {
	// Nothing was done yet: ask, and send the command again with Period.
	Question string `json:"question,omitempty"`
	Period   string `json:"period,omitempty"`

	Text      string   `json:"text"`
	Refused   bool     `json:"refused,omitempty"`
	Warned    bool     `json:"warned,omitempty"`
	Fields    []string `json:"fields,omitempty"`
	Situation string   `json:"situation,omitempty"` // that of the refusal
	Then      string   `json:"then,omitempty"`      // the page to go to
}

// press is the API's command for the dashboard's own buttons: it asks first where a Spec does, and speaks only in sentences.
func (s *Server) press(w http.ResponseWriter, r *http.Request) {
	p := s.newPage(r, "", s.backend.View(languageOf(r)))
	cmd, err := readCommand(r)
	if err != nil {
		answer(w, http.StatusOK, outcome{Refused: true, Text: theme.Say(p.Language, "web.form.unreadable")})
		return
	}
	spec, _ := api.Find(cmd.Name)
	question, ask := spec.Question(p.View, cmd)
	switch period := r.URL.Query().Get("confirmed"); {
	case period == "" && ask:
		answer(w, http.StatusOK, outcome{Question: lang.Render(p.Language, question), Period: p.Period()})
	case period != "" && period != p.Period():
		answer(w, http.StatusOK, outcome{Refused: true, Text: theme.Say(p.Language, "web.form.stale"), Situation: p.Situation()})
	default:
		cmd.Language, cmd.FromButton = p.Language, true
		answer(w, http.StatusOK, s.carryOut(p, cmd))
	}
}

func (s *Server) carryOut(before *page, cmd api.Command) outcome {
	reply, err := s.backend.Do(s.life, cmd)
	after := &page{View: s.backend.View("")}
	if err != nil {
		out := outcome{Refused: true, Text: err.Error(), Situation: after.Situation()}
		if refusal, is := errors.AsType[*api.Refusal](err); is {
			out.Fields = refusal.Fields
			// If the time is right and the server answers, a lone argument is all that can be wrong.
			if spec, _ := api.Find(cmd.Name); len(spec.Args) == 1 && spec.Offered(after.View) && !after.Outage() {
				out.Fields = []string{spec.Args[0].Field}
			}
		}
		return out
	}
	out := outcome{Text: strings.Join(append([]string{reply.Message}, reply.Warnings...), "\n"), Warned: len(reply.Warnings) > 0}
	switch {
	case after.Phase == "lobby" && before.Phase != "lobby":
		out.Then = "/lobby"
	case after.Running() && before.Seating():
		out.Then = "/game"
	}
	return out
}
