package cards

import (
	"cmp"
	"slices"

	"chessuhc/internal/files/yamlfile"
)

const (
	allRoles   = "roles" // as the choices of a param
	maxAnswers = 100     // each is a button
)

// paramKeys are the keys that only some types of param take.
var paramKeys = []struct {
	key   string
	types []ParamType
}{
	{"filter", []ParamType{UnitTarget, MultiUnitTarget}},
	{"role", []ParamType{UnitTarget, MultiUnitTarget}},
	{"unit_type_filter", []ParamType{UnitTarget, MultiUnitTarget}},
	{"valid_zones", []ParamType{UnitTarget, MultiUnitTarget, Position}},
	{"within", []ParamType{UnitTarget, MultiUnitTarget}},
	{"must_be_empty", []ParamType{Position}},
	{"min_count", []ParamType{MultiUnitTarget}},
	{"max_count", []ParamType{MultiUnitTarget}},
	{"choices", []ParamType{Choice}},
	{"range", []ParamType{Slot}},
}

// paramUses says how an effect names the answer to each type of param.
var paramUses = map[ParamType]string{
	UnitTarget:      `"target: selected_unit", since an effect with no target acts on the holder`,
	MultiUnitTarget: `"target: selected_units", since an effect with no target acts on the holder`,
	Position:        `"destination: selected_position"`,
	Choice:          `"on_choice"`,
	Slot:            `"for_each: selected_slot"`,
}

func (d *draft) params(specs []paramSpec) []Param {
	var params []Param
	for i := range specs {
		param := d.param(&specs[i])
		if param.Type != "" && findParam(params, param.Type) != nil {
			specs[i].At.Key("type").Errorf("this order already has a %s param, and effects could not tell the two apart; keep one", param.Type)
		}
		params = append(params, param)
	}
	return params
}

func findParam(params []Param, kind ParamType) *Param {
	if i := slices.IndexFunc(params, func(p Param) bool { return p.Type == kind }); i >= 0 {
		return &params[i]
	}
	return nil
}

func (d *draft) param(spec *paramSpec) Param {
	param := Param{
		Name:        cmp.Or(spec.Name, spec.Type),
		Type:        ParamType(spec.Type),
		Description: spec.Description.words(d.values, maxText),
		Required:    valueOr(spec.Required, true),
		Zones:       zones(spec.ValidZones),
		MustBeEmpty: spec.MustBeEmpty,
	}
	if param.Type == UnitTarget || param.Type == MultiUnitTarget {
		forbid(spec.At, `it is for a slot param; a distance is "within"`, "range")
	}
	for _, k := range paramKeys {
		if param.Type != "" && !slices.Contains(k.types, param.Type) {
			forbid(spec.At, "it is for a "+string(k.types[0])+" param", k.key)
		}
	}
	switch param.Type {
	case UnitTarget:
		d.limitPlayers(&param, spec)
	case MultiUnitTarget:
		d.limitPlayers(&param, spec)
		param.Min = valueOr(spec.MinCount, 1)
		param.Max = valueOr(spec.MaxCount, param.Min)
		checkCounts(spec.At, param.Min, param.Max)
	case Choice:
		param.Options = d.options(spec)
	case Slot:
		if r := spec.Range; len(r) == 2 && r[0] <= r[1] && r[1]-r[0] < maxAnswers {
			param.Min, param.Max = r[0], r[1]
		} else {
			spec.At.Key("range").Errorf("a slot needs a range of up to %d numbers, lowest first, as in [1, 3]", maxAnswers)
		}
	case Position:
	}
	return param
}

func (d *draft) limitPlayers(param *Param, spec *paramSpec) {
	param.Filter = cmp.Or(Filter(spec.Filter), Any)
	param.Within = spec.Within
	if param.Filter == Holder || param.Filter == All {
		spec.At.Key("filter").Errorf(`players cannot choose themselves; remove the param and use "target: self"`)
	}
	var same bool
	if param.Roles, same = d.roles(spec.At); same {
		spec.At.Key("role").Errorf(`a param cannot take "same"; name the unit card`)
	}
}

func (d *draft) options(spec *paramSpec) []Option {
	if len(spec.Choices) == 1 && yamlfile.Fold(spec.Choices[0].ID) == allRoles {
		return d.unitOptions()
	}
	if len(spec.Choices) == 0 || len(spec.Choices) > maxAnswers {
		spec.At.Key("choices").Errorf(`a choice needs "choices": a list of up to %d answers, or the word roles`, maxAnswers)
		return nil
	}
	var options []Option
	for _, choice := range spec.Choices {
		at := choice.At
		if at.IsMap() {
			at = at.Key("id")
		}
		id := readID(at)
		if slices.ContainsFunc(options, func(o Option) bool { return o.ID == id }) {
			at.Errorf("%q is in the list twice", id)
		}
		option := Option{ID: id, Name: choice.Name.name(id, d.values)}
		if _, isUnit := d.units.byID[id]; isUnit && !choice.At.Key("name").Exists() {
			option.Name = nil // see nameOptions
		}
		options = append(options, option)
	}
	return options
}

func (c *compiler) unitOptions() []Option {
	options := make([]Option, len(c.units.ids))
	for i, id := range c.units.ids {
		options[i].ID = id
	}
	return options
}

// nameOptions gives the options that are unit cards their names, once those are compiled.
func (c *compiler) nameOptions() {
	for _, order := range c.set.Orders {
		for _, param := range order.Params {
			for i, option := range param.Options {
				if option.Name == nil {
					param.Options[i].Name = c.set.Unit(option.ID).Name
				}
			}
		}
	}
}
