package practice

func (p *parser) trigger() action {
	o, verb, amount := p.objective(), "", 1
	if p.More() {
		verb, amount = p.choice("add set", ""), p.integer(minInt, maxInt)
	}
	return func(src *source) (int, error) {
		if src.entity == nil || src.entity.player == nil {
			return 0, errNotPlayer
		}
		if err := o.check(); err != nil {
			return 0, err
		}
		if o.Criterion != "trigger" {
			return 0, failure("You can only trigger objectives that are 'trigger' type")
		}
		if !src.entity.scores.peek(o).Enabled {
			return 0, failure("You cannot trigger this objective yet")
		}
		sc := src.entity.scores.score(o)
		sc.Enabled, sc.Value = false, sc.Value*int32(bit(verb != "set"))+int32(amount)
		switch verb {
		case "set":
			src.announcef("Triggered %s (set value to %d)", o.label(), amount)
		case "add":
			src.announcef("Triggered %s (added %d to value)", o.label(), amount)
		default:
			src.announcef("Triggered %s", o.label())
		}
		return int(sc.Value), nil
	}
}

func (p *parser) enableTrigger() action {
	targets, o := p.holders(), p.objective()
	return func(src *source) (enabled int, err error) {
		holders, err := targets.find(src, o, nil)
		if err != nil {
			return 0, err
		}
		if o.Criterion != "trigger" {
			return 0, failure("Enable only works on trigger-objectives")
		}
		for _, h := range holders {
			if sc := h.score(o); !sc.Enabled {
				sc.Enabled = true
				enabled++
			}
		}
		if enabled == 0 {
			return 0, failure("Nothing changed. That trigger is already enabled")
		}
		src.announcef("Enabled trigger %s for %s", o.label(), who(holders, "entities"))
		return enabled, nil
	}
}
