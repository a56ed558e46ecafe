package practice

import (
	"slices"
	"strings"
)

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
		src.answerf("%s has no tags", entities[0].label())
	case len(entities) == 1:
		src.answerf("%s has %d tags: %s", entities[0].label(), len(tags), listed(tags, literal))
	case len(tags) == 0:
		src.answerf("There are no tags on the %d entities", len(entities))
	default:
		src.answerf("The %d entities have %d total tags: %s", len(entities), len(tags), listed(tags, literal))
	}
	return len(tags), nil
}
