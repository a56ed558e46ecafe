package cards

import (
	"cmp"
	"reflect"
	"time"

	"chessuhc/internal/files/yamlfile"
)

func (d *draft) trigger(spec *triggerSpec) Trigger {
	trigger := Trigger{Source: d.filter(spec.Source, spec.At.Key("source"), Unfiltered), Sword: spec.Weapon != ""}
	usual := Unfiltered
	switch spec.Type {
	case "":
	case "unit_attacks":
		trigger.On = OnHit
		if Filter(spec.Filter) != Holder && !d.ofGame {
			trigger.Source = cmp.Or(trigger.Source, Holder)
		}
	case "unit_attacked":
		trigger.On = OnHit
		if !spec.aboutOthers() && trigger.Source != Holder {
			usual = Holder
		}
	case "unit_destroyed":
		trigger.On = OnDeath
		forbid(spec.At, "only a hit has a weapon", "weapon")
	case "frontline_breached":
		trigger.On = OnBreach
		forbid(spec.At, "nobody is hit when someone enters the frontline", "source", "weapon")
	default:
		trigger.On = Event(spec.Type)
		forbid(spec.At, spec.Type+` is about no player; a condition goes under "when"`, append(yamlfile.Keys(reflect.TypeFor[matchSpec]()), "source", "weapon")...)
		d.set.night = d.set.night || trigger.On == OnNightfall || trigger.On == OnDaybreak
	}
	if trigger.On == OnClock {
		d.alarm(&trigger, spec)
	} else if trigger.On != "" {
		forbid(spec.At, `it is for "type: clock"`, "at", "every")
	}
	trigger.Subject = d.match(&spec.matchSpec, usual)
	if trigger.On == OnHit && trigger.Source == Holder && trigger.Subject.Filter == Holder {
		spec.At.Key("source").Errorf(`players do not hit themselves; "filter" is who is hit, and "source" who hits`)
	}
	return trigger
}

func (d *draft) alarm(trigger *Trigger, spec *triggerSpec) {
	trigger.At, trigger.Every = time.Duration(cmp.Or(spec.First, spec.Every)), time.Duration(spec.Every)
	if spec.At.Key("at").IsEmpty() && spec.At.Key("every").IsEmpty() {
		spec.At.Errorf(`clock needs a time, as in {type: clock, at: 20m} or {type: clock, every: 5m}`)
	}
	d.set.alarms = append(d.set.alarms, *trigger)
}
