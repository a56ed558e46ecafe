package daemon

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/view"
	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
)

// edits has a function for each row of api.Specs that has no Event. They change config.yaml, and work with no server.
var edits = map[string]func(context.Context, *Daemon, api.Command) reply{
	"add":       add,
	"suggest":   suggest,
	"preset":    preset,
	"structure": saveStructure,
}

func add(_ context.Context, d *Daemon, cmd api.Command) reply {
	s := d.settings
	role, err := s.config.Rules.Cards.FindRole(cmd.Role)
	if err != nil {
		return refused(lang.TextOf(err), "role")
	}
	if cmd.By != 0 {
		err = s.written(s.config.AddCount(role.ID, cmd.By))
	} else {
		err = s.written(s.config.SetCount(role.ID, cmd.Count))
	}
	if err != nil {
		return unwritten(s, err)
	}
	line := director.Say("daemon.added", lang.Word("Role", role.ID), lang.Count("Number", s.config.Rules.Composition[role.ID]))
	return reply{lines: []director.Text{line, total(s)}, warnings: view.Advice(s.config.Rules)}
}

func suggest(_ context.Context, d *Daemon, cmd api.Command) reply {
	s := d.settings
	players := cmp.Or(cmd.Count, s.record.Game.Playable())
	counts, err := s.config.Rules.Cards.Suggest(players)
	switch {
	case err != nil && (players < api.FewestSuggested || players > api.MostSuggested):
		bounds := []director.Arg{lang.Count("Min", api.FewestSuggested), lang.Count("Max", api.MostSuggested), lang.Count("Number", players)}
		return refused(director.Say("edits.suggest_range", bounds...), "count")
	case err != nil:
		return refused(director.Say("edits.no_suggestion", lang.Word("Reason", err.Error())))
	}
	r := reply{composition: counts}
	for _, role := range s.config.Rules.Cards.Roles() {
		if n := counts[role.ID]; n > 0 {
			r.lines = append(r.lines, director.Plain(fmt.Sprintf("%s: %d", role.ID, n)))
		}
	}
	if cmd.Apply {
		if err := s.written(s.config.SetComposition(counts)); err != nil {
			return unwritten(s, err)
		}
		r.lines = append(r.lines, total(s))
	}
	return r
}

func preset(_ context.Context, d *Daemon, cmd api.Command) reply {
	s := d.settings
	if cmd.Action == api.LoadPreset && s.record.Game.Phase.Running() {
		return refused(director.Say("edits.preset.in_play"))
	}
	after, said, err := s.config.Preset(cmd)
	if err == nil && !after.Same(s.saved) {
		err = s.adopt(after)
	}
	switch {
	case err != nil:
		return unwritten(s, err)
	case cmd.Action == api.LoadPreset:
		r := reply{lines: append(said, total(s)), warnings: view.Advice(s.config.Rules)}
		if game := s.record.Game; game.Phase == director.Lobby && game.Square != s.saved.Rules.Square {
			r.warnings = append(r.warnings, director.Say("edits.preset.lobby"))
		}
		return r
	}
	return reply{lines: said}
}

func saveStructure(ctx context.Context, d *Daemon, cmd api.Command) reply {
	if cmd.Structure == nil {
		return refused(director.Say("daemon.no_structure"))
	}
	s := d.settings
	r := reviewStructure(ctx, d, *cmd.Structure)
	if r.refusal != nil {
		return r
	}
	switch err := s.written(s.config.SetStructure(*cmd.Structure, cmd.BasedOn)); {
	case errors.Is(err, config.ErrStructureChanged) && cmd.FromButton:
		return refused(director.Say("edits.changed_discard"))
	case errors.Is(err, config.ErrStructureChanged):
		return refused(director.Say("edits.changed"))
	case err != nil:
		return unwritten(s, err)
	}
	r.lines = []director.Text{director.Say("daemon.saved")}
	return r
}

// unwritten says why config.yaml was left alone. What is wrong in a file is told in English.
func unwritten(s *settings, err error) reply {
	if _, mistakes := s.config.Reload(); mistakes != nil {
		return refused(director.Say("edits.fix_first", lang.Word("Problem", config.Lines(mistakes)[0])))
	}
	return refused(lang.TextOf(err))
}

func total(s *settings) director.Text {
	roles := 0
	for _, n := range s.config.Rules.Composition {
		roles += n
	}
	return director.Say("daemon.total", lang.Count("Roles", roles), lang.Count("Players", s.record.Game.Playable()))
}
