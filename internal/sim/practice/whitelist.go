package practice

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// account is an entry of whitelist.json.
type account struct {
	UUID string `json:"uuid"`
	Name string `json:"name"`
}

func (s *Server) whitelistPath() string { return filepath.Join(s.dir, "whitelist.json") }

func (s *Server) readWhitelist() error { return readJSON(s.whitelistPath(), &s.invited) }

func (s *Server) onWhitelist(id uuid) int {
	return slices.IndexFunc(s.invited, func(a account) bool { return strings.EqualFold(a.UUID, id.String()) })
}

func (s *Server) admits(id uuid) bool {
	return !s.settings.whitelist || s.onWhitelist(id) >= 0 || s.operator(id) != nil
}

func (s *Server) setWhitelist(accounts []account) {
	s.invited = accounts
	s.keep(writeJSON(s.whitelistPath(), accounts))
}

func (s *Server) invite(name string) {
	if id := s.idFor(name); !s.admits(id) {
		s.setWhitelist(append(s.invited, account{id.String(), name}))
	}
}

// Invite puts a player on the whitelist if it would keep them out.
func (s *Server) Invite(name string) {
	s.lock()
	defer s.unlock()
	s.invite(name)
}

func (p *parser) whitelist() action {
	s, verb := p.s, p.choice("on off add remove list reload", "")
	if verb == "add" || verb == "remove" {
		return p.editWhitelist(verb == "add")
	}
	return func(src *source) (int, error) {
		switch {
		case verb == "reload":
			s.keep(s.readWhitelist())
			src.announcef("Reloaded the whitelist")
		case verb == "list" && len(s.invited) == 0:
			src.answerf("There are no whitelisted players")
			return 0, nil
		case verb == "list":
			names := listed(s.invited, func(a account) phrase { return literal(a.Name) }).String() // the game joins these as one piece
			src.answerf("There are %d whitelisted player(s): %s", len(s.invited), names)
			return len(s.invited), nil
		case s.settings.whitelist == (verb == "on"):
			return 0, failf("Whitelist is already turned %s", verb)
		default:
			s.settings.whitelist = verb == "on"
			s.keep(setProperty(s.dir, "white-list", strconv.FormatBool(s.settings.whitelist)))
			src.announcef("Whitelist is now turned %s", verb)
		}
		return 1, nil
	}
}

func (p *parser) editWhitelist(add bool) action {
	s, profile := p.s, p.profile()
	return func(src *source) (int, error) {
		name, id := profile()
		switch i := s.onWhitelist(id); {
		case add && i >= 0:
			return 0, failure("Player is already whitelisted")
		case add:
			s.setWhitelist(append(s.invited, account{id.String(), name}))
			src.announcef("Added %s to the whitelist", name)
		case i < 0:
			return 0, failure("Player is not whitelisted")
		default:
			s.setWhitelist(slices.Delete(s.invited, i, i+1))
			src.announcef("Removed %s from the whitelist", name)
		}
		return 1, nil
	}
}
