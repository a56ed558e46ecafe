package practice

import (
	"fmt"
	"slices"
	"strings"
)

type team struct {
	Name, Display              string
	FriendlyFire, SeeInvisible bool
	Prefix, Suffix             phrase            `json:",omitempty"`
	Options                    map[string]string `json:",omitempty"` // those of teamOptions that were set
}

func (t *team) label() phrase { return bracketed(t.Display) }

// id is "" for no team.
func (t *team) id() string {
	if t == nil {
		return ""
	}
	return t.Name
}

const visibilities = "always never hideForOtherTeams hideForOwnTeam"

// teamOptions are the options that take a word. The first of values is the default.
var teamOptions = map[string]struct{ title, values string }{
	"collisionRule":          {"Collision rule", "always never pushOtherTeams pushOwnTeam"},
	"deathMessageVisibility": {"Death message visibility", visibilities},
	"nametagVisibility":      {"Nametag visibility", visibilities},
	"color":                  {"", "reset black dark_blue dark_green dark_aqua dark_red dark_purple gold gray dark_gray blue green aqua red light_purple yellow white"},
}

// option returns the default for a nil team.
func (t *team) option(name string) string {
	if t != nil && t.Options[name] != "" {
		return t.Options[name]
	}
	preset, _, _ := strings.Cut(teamOptions[name].values, " ")
	return preset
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
	var run teamAction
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
		s.Teams = append(s.Teams, &team{Name: name, Display: display, FriendlyFire: true, SeeInvisible: true})
		src.announcef("Created team %s", bracketed(display))
		return len(s.Teams), nil
	}
}

func (s *Server) removeTeam(src *source, t *team) (int, error) {
	s.Teams = slices.DeleteFunc(s.Teams, func(other *team) bool { return other == t })
	for _, h := range s.holders {
		if h.team == t {
			h.team = nil
		}
	}
	src.announcef("Removed team %s", t.label())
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
			h.team = t
		}
		if t == nil {
			src.announcef("Removed %s from any team", who(holders, "members"))
		} else {
			src.announcef("Added %s to team %s", who(holders, "members"), t.label())
		}
		return len(holders), nil
	}
}

// teamAction is what `team` does once it has its team.
type teamAction func(*source, *team) (int, error)

func (p *parser) modifyTeam() teamAction {
	switch option := p.choice("friendlyFire seeFriendlyInvisibles collisionRule color deathMessageVisibility displayName nametagVisibility prefix suffix", ""); option {
	case "friendlyFire", "seeFriendlyInvisibles":
		return p.teamSwitch(option)
	case "displayName", "prefix", "suffix":
		return p.teamText(option)
	default:
		return p.teamOption(option)
	}
}

func (p *parser) teamText(option string) teamAction {
	c := p.component()
	return func(src *source, t *team) (int, error) {
		words := src.pieces(c)
		switch {
		case option == "prefix":
			t.Prefix = words
		case option == "suffix":
			t.Suffix = words
		case t.Display == words.String():
			return 0, failure("Nothing changed. That team already has that name")
		default:
			t.Display = words.String()
			src.announcef("Updated the name of team %s", t.label())
			return 0, nil
		}
		src.answerf("Team "+option+" set to %s", words)
		return 1, nil
	}
}

func (p *parser) teamOption(option string) teamAction {
	title, value := teamOptions[option].title, p.choice(teamOptions[option].values, "")
	// The game shows hideForOwnTeam as "Hide for own team".
	shown := strings.NewReplacer("For", " for", "OtherT", " other t", "OwnT", " own t").Replace(titled(value))
	return func(src *source, t *team) (int, error) {
		switch {
		case t.option(option) == value && option == "color":
			return 0, failure("Nothing changed. That team already has that color")
		case t.option(option) == value:
			return 0, failf("Nothing changed. %s is already that value", title)
		case option == "color":
			src.announcef("Updated the color for team %s to %s", t.label(), value)
		default:
			src.announcef(title+` for team %s is now "%s"`, t.label(), shown)
		}
		if t.Options == nil {
			t.Options = map[string]string{}
		}
		t.Options[option] = value
		return 0, nil
	}
}

func (p *parser) teamSwitch(option string) teamAction {
	on := p.boolean()
	pick := func(yes, no string) string { return []string{no, yes}[bit(on)] }
	return func(src *source, t *team) (int, error) {
		switch {
		case option == "friendlyFire" && t.FriendlyFire == on:
			return 0, failf("Nothing changed. Friendly fire is already %s for that team", pick("enabled", "disabled"))
		case option == "friendlyFire":
			t.FriendlyFire = on
			src.announcef("%s friendly fire for team %s", pick("Enabled", "Disabled"), t.label())
		case t.SeeInvisible == on:
			return 0, failf("Nothing changed. That team %s see invisible teammates", pick("can already", "already can't"))
		default:
			t.SeeInvisible = on
			src.announcef("Team %s can %s see invisible teammates", t.label(), pick("now", "no longer"))
		}
		return 0, nil
	}
}

// teammsg is not logged.
func (p *parser) teammsg() action {
	p.space()
	message := p.Rest()
	return func(src *source) (reached int, err error) {
		if src.entity == nil {
			return 0, errNotEntity
		}
		t := src.entity.scores.side()
		if t == nil {
			return 0, failure("You must be on a team to message your team")
		}
		for _, p := range src.server.players {
			if p.scores.team == t {
				src.server.tell(p, fmt.Sprintf("%s%s <%s> %s", strings.Repeat("-> ", bit(p == src.entity.player)), t.label(), src.label(), message))
				reached++
			}
		}
		return reached, nil
	}
}
