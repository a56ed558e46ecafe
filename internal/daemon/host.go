package daemon

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
)

// refusal is an api.Refusal that is not in a language yet.
type refusal struct{ reason director.Text }

func (r *refusal) Error() string { return lang.Render(lang.English, r.reason) }

func refuse(id string, args ...director.Arg) error { return &refusal{director.Say(id, args...)} }

// reply is an api.Reply that is not in a language yet.
type reply struct {
	lines, warnings []director.Text
	composition     map[string]int
}

// Do carries out a host's command.
func (d *Daemon) Do(ctx context.Context, cmd api.Command) (api.Reply, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	code := cmp.Or(cmd.Language, d.config.Language)
	// A host who hangs up must not cut the connection in the middle of a batch.
	r, err := d.do(context.WithoutCancel(ctx), cmd)
	if refused := new(refusal); errors.As(err, &refused) {
		return api.Reply{}, &api.Refusal{Reason: lang.Render(code, refused.reason)}
	}
	return api.Reply{Message: strings.Join(renderAll(code, r.lines), "\n"), Warnings: renderAll(code, r.warnings), Composition: r.composition}, err
}

func renderAll(code string, texts []director.Text) []string {
	lines := make([]string, len(texts))
	for i, text := range texts {
		lines[i] = lang.Render(code, text)
	}
	return lines
}

func (d *Daemon) do(ctx context.Context, cmd api.Command) (reply, error) {
	if d.fatal != nil {
		return reply{}, &refusal{director.Plain(d.fatal.Error())}
	}
	defer d.publish(true)
	switch cmd.Name {
	case "add":
		return d.add(cmd.Role, cmd.Count)
	case "suggest":
		return d.suggest(cmd.Count, cmd.Apply)
	case "structure":
		if cmd.Structure == nil {
			return reply{}, refuse("daemon.no_structure")
		}
		return reply{lines: []director.Text{director.Say("daemon.saved")}}, d.saved(config.SetStructure(d.config.Path, *cmd.Structure))
	case "rolegive":
		return d.deal(ctx)
	}
	spec, known := api.Find(cmd.Name)
	if !known {
		return reply{}, fmt.Errorf("%w %q", api.ErrUnknownCommand, cmd.Name)
	}
	return d.act(ctx, spec.Event(cmd))
}

// deal reads the config first, since the host may have saved it an instant ago.
func (d *Daemon) deal(ctx context.Context) (reply, error) {
	cfg, loadErr := config.Load(d.config.Path)
	if loadErr == nil {
		d.reconfigure(config.Change{Config: cfg})
	}
	r, err := d.act(ctx, director.Deal{Seed: d.chance.Uint64()})
	if loadErr == nil {
		return r, err
	}
	stale := director.Say("daemon.stale", plain("Problem", config.Lines(loadErr)[0]))
	if refused := new(refusal); errors.As(err, &refused) {
		return r, refuse("daemon.both", director.With("First", refused.reason), director.With("Second", stale))
	}
	r.warnings = append(r.warnings, stale)
	return r, err
}

// act plays a host's act to the director, after everything that happened before it.
func (d *Daemon) act(ctx context.Context, act director.Event) (r reply, err error) {
	answer, err := d.settle(ctx, cue{act: act})
	for try := 1; try < patience && d.fatal == nil && passing(err); try++ {
		if errors.As(err, new(*undeliveredError)) {
			act = nil // it is committed; only the sending is left
		}
		var again []director.Intent
		again, err = d.settle(ctx, cue{act: act})
		answer = append(answer, again...)
	}
	if errors.Is(err, errOtherWorld) && act == (director.Stop{}) {
		d.forgetWorld()
		answer = []director.Intent{director.Tell{To: director.Audience{Host: true}, Text: director.Say("daemon.given_up")}}
		err = d.commit()
	}
	if errors.As(err, new(*refusal)) {
		return r, err
	}
	if err := d.conclude(ctx, err, true); err != nil {
		if act != nil && !errors.As(err, new(*undeliveredError)) {
			return r, refuse("daemon.not_done", plain("Reason", err.Error()))
		}
		r.warnings = append(r.warnings, director.Say("daemon.undelivered", plain("Reason", err.Error())))
	}
	for _, intent := range answer {
		switch intent := intent.(type) {
		case director.Refuse:
			return reply{}, &refusal{intent.Reason}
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
	return r, nil
}

func (d *Daemon) add(name string, count int) (reply, error) {
	role, err := d.config.Rules.Cards.FindRole(name)
	if err != nil {
		return reply{}, &refusal{director.Plain(err.Error())}
	}
	if err := d.saved(config.SetCount(d.config.Path, role.ID, count)); err != nil {
		return reply{}, err
	}
	line := director.Say("daemon.added", plain("Role", role.ID), director.With("Number", director.Number(count)))
	return reply{lines: []director.Text{line, d.total()}, warnings: advice(d.config.Rules)}, nil
}

func (d *Daemon) suggest(players int, apply bool) (reply, error) {
	counts, err := d.config.Rules.Cards.Suggest(cmp.Or(players, d.record.Game.Playable()))
	if err != nil {
		return reply{}, &refusal{director.Plain(err.Error())}
	}
	r := reply{composition: counts}
	for _, role := range d.config.Rules.Cards.Roles() {
		if n := counts[role.ID]; n > 0 {
			r.lines = append(r.lines, director.Plain(fmt.Sprintf("%s: %d", role.ID, n)))
		}
	}
	if !apply {
		return r, nil
	}
	if err := d.saved(config.SetComposition(d.config.Path, counts)); err != nil {
		return reply{}, err
	}
	r.lines = append(r.lines, d.total())
	return r, nil
}

func (d *Daemon) total() director.Text {
	roles := 0
	for n := range maps.Values(d.rules.Composition) {
		roles += n
	}
	return director.Say("daemon.total", director.With("Roles", director.Number(roles)), director.With("Players", director.Number(d.record.Game.Playable())))
}

func advice(rules *director.Rules) (texts []director.Text) {
	for a := range slices.Values(rules.Cards.Advise(rules.Composition)) {
		texts = append(texts, director.Text{Local: a.Text})
	}
	return texts
}

// saved brings a write-back into force.
func (d *Daemon) saved(cfg *config.Config, err error) error {
	if err != nil {
		return &refusal{director.Plain(err.Error())}
	}
	return d.adopt(cfg)
}
