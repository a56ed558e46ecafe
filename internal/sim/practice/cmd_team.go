package practice

import (
	"slices"
	"strings"
)

type team struct {
	Name, Display              string
	FriendlyFire, SeeInvisible bool
}

func (s *Server) team(name string) *team {
	if i := slices.IndexFunc(s.Teams, func(t *team) bool { return t.Name == name }); i >= 0 {
		return s.Teams[i]
	}
	return nil
}

func (p *parser) team() action {
	s := p.s
	verb := p.choice("add remove join leave modify", "list empty")
	if verb == "leave" {
		return joinTeam(p.holders(), nil)
	}
	name := p.word()
	var run func(*source, *team) (int, error)
	switch verb {
	case "add":
		return p.addTeam(name)
	case "join":
		members := holderArg{sel: selfSelector()}
		if p.More() {
			members = p.holders()
		}
		run = func(src *source, t *team) (int, error) { return joinTeam(members, t)(src) }
	case "modify":
		run = p.modifyTeam()
	default:
		run = s.removeTeam
	}
	return func(src *source) (int, error) {
		if t := s.team(name); t != nil {
			return run(src, t)
		}
		return 0, failf("Unknown team '%s'", name)
	}
}

func (p *parser) addTeam(name string) action {
	s, display := p.s, name
	if p.More() {
		display = p.component().Plain()
	}
	return func(src *source) (int, error) {
		if s.team(name) != nil {
			return 0, failure("A team already exists by that name")
		}
		s.Teams = append(s.Teams, &team{name, display, true, true})
		src.announcef("Created team [%s]", display)
		return len(s.Teams), nil
	}
}

func (s *Server) removeTeam(src *source, t *team) (int, error) {
	s.Teams = slices.DeleteFunc(s.Teams, func(other *team) bool { return other == t })
	for _, h := range s.holders {
		if h.team == t.Name {
			h.team = ""
		}
	}
	src.announcef("Removed team [%s]", t.Display)
	return len(s.Teams), nil
}

// joinTeam with a nil team is `team leave`.
func joinTeam(members holderArg, t *team) action {
	return func(src *source) (int, error) {
		holders, err := members.find(src, nil, nil)
		if err != nil {
			return 0, err
		}
		for _, h := range holders {
			if h.team = ""; t != nil {
				h.team = t.Name
			}
		}
		if t == nil {
			src.announcef("Removed %s from any team", who(holders, "members"))
		} else {
			src.announcef("Added %s to team [%s]", who(holders, "members"), t.Display)
		}
		return len(holders), nil
	}
}

func (p *parser) modifyTeam() func(*source, *team) (int, error) {
	option := p.choice("friendlyFire seeFriendlyInvisibles", "collisionRule color deathMessageVisibility displayName nametagVisibility prefix suffix")
	on := p.boolean()
	pick := func(yes, no string) string { return []string{no, yes}[bit(on)] }
	return func(src *source, t *team) (int, error) {
		switch {
		case option == "friendlyFire" && t.FriendlyFire == on:
			return 0, failf("Nothing changed. Friendly fire is already %s for that team", pick("enabled", "disabled"))
		case option == "friendlyFire":
			t.FriendlyFire = on
			src.announcef("%s friendly fire for team [%s]", pick("Enabled", "Disabled"), t.Display)
		case t.SeeInvisible == on:
			return 0, failf("Nothing changed. That team %s see invisible teammates", pick("can already", "already can't"))
		default:
			t.SeeInvisible = on
			src.announcef("Team [%s] can %s see invisible teammates", t.Display, pick("now", "no longer"))
		}
		return 0, nil
	}
}

const maxTags = 1024

func (p *parser) tag() action {
	targets, verb := p.entities(), p.choice("add remove list", "")
	if verb == "list" {
		return withEntities(targets, listTags)
	}
	tag := strings.Clone(p.word())
	return withEntities(targets, func(src *source, entities []*entity) (changed int, err error) {
		for _, e := range entities {
			switch i := slices.Index(e.Tags, tag); {
			case verb == "add" && i < 0 && len(e.Tags) < maxTags:
				e.Tags = append(e.Tags, tag)
				changed++
			case verb == "remove" && i >= 0:
				e.Tags = slices.Delete(e.Tags, i, i+1)
				changed++
			}
		}
		switch {
		case verb == "add" && changed == 0:
			return 0, failure("Target either already has the tag or has too many tags")
		case changed == 0:
			return 0, failure("Target does not have this tag")
		case verb == "add":
			src.announcef("Added tag '%s' to %s", tag, who(entities, "entities"))
		default:
			src.announcef("Removed tag '%s' from %s", tag, who(entities, "entities"))
		}
		return changed, nil
	})
}

func listTags(src *source, entities []*entity) (int, error) {
	var tags []string
	for _, e := range entities {
		tags = append(tags, e.Tags...)
	}
	slices.Sort(tags)
	switch tags = slices.Compact(tags); {
	case len(entities) == 1 && len(tags) == 0:
		src.answerf("%s has no tags", entities[0].name())
	case len(entities) == 1:
		src.answerf("%s has %d tags: %s", entities[0].name(), len(tags), strings.Join(tags, ", "))
	case len(tags) == 0:
		src.answerf("There are no tags on the %d entities", len(entities))
	default:
		src.answerf("The %d entities have %d total tags: %s", len(entities), len(tags), strings.Join(tags, ", "))
	}
	return len(tags), nil
}
