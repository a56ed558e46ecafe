package daemon

import (
	"cmp"
	"fmt"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/view"
	"chessuhc/internal/lang"
)

// edits has a function for each row of api.Specs that has no Event. They change config.yaml, and need no server.
var edits = map[string]func(*settings, api.Command) reply{
	"add":       add,
	"suggest":   suggest,
	"structure": saveStructure,
}

func add(s *settings, cmd api.Command) reply {
	role, err := s.config.Rules.Cards.FindRole(cmd.Role)
	if err == nil {
		err = s.written(s.config.SetCount(role.ID, cmd.Count))
	}
	if err != nil {
		return refused(lang.TextOf(err))
	}
	line := director.Say("daemon.added", lang.Word("Role", role.ID), lang.Count("Number", cmd.Count))
	return reply{lines: []director.Text{line, total(s)}, warnings: view.Advice(s.config.Rules)}
}

func suggest(s *settings, cmd api.Command) reply {
	counts, err := s.config.Rules.Cards.Suggest(cmp.Or(cmd.Count, s.record.Game.Playable()))
	if err == nil && cmd.Apply {
		err = s.written(s.config.SetComposition(counts))
	}
	if err != nil {
		return refused(lang.TextOf(err))
	}
	r := reply{composition: counts}
	for _, role := range s.config.Rules.Cards.Roles() {
		if n := counts[role.ID]; n > 0 {
			r.lines = append(r.lines, director.Plain(fmt.Sprintf("%s: %d", role.ID, n)))
		}
	}
	if cmd.Apply {
		r.lines = append(r.lines, total(s))
	}
	return r
}

func saveStructure(s *settings, cmd api.Command) reply {
	if cmd.Structure == nil {
		return refused(director.Say("daemon.no_structure"))
	}
	if err := s.written(s.config.SetStructure(*cmd.Structure, nil)); err != nil {
		return refused(lang.TextOf(err))
	}
	return reply{lines: []director.Text{director.Say("daemon.saved")}}
}

func total(s *settings) director.Text {
	roles := 0
	for _, n := range s.config.Rules.Composition {
		roles += n
	}
	return director.Say("daemon.total", lang.Count("Roles", roles), lang.Count("Players", s.record.Game.Playable()))
}
