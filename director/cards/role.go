package cards

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"chessuhc/internal/files/yamlfile"
)

// FindRole returns the role that a person means by name: an id, an alias or a
// name, in any letter case, with or without accents, spaces or hyphens.
func (s *Set) FindRole(name string) (Role, error) {
	folded := yamlfile.Fold(name)
	if role, ok := s.roleNames[folded]; ok {
		return role, nil
	}
	var ids, sameCard []string
	for _, role := range s.roles {
		ids = append(ids, role.ID)
		if slices.Contains(spellings(role.Unit.ID, role.Unit.Name), folded) {
			sameCard = append(sameCard, role.ID)
		}
	}
	if len(sameCard) > 0 {
		return Role{}, fmt.Errorf("%s is in several camps; did you mean %s?", yamlfile.Quote(name), yamlfile.Or(sameCard))
	}
	if near := yamlfile.Closest(folded, slices.Concat(ids, slices.Sorted(maps.Keys(s.roleNames)))); near != "" {
		ids = []string{near}
	}
	return Role{}, fmt.Errorf("no role named %s%s", yamlfile.Quote(name), yamlfile.Hint(folded, ids))
}

// spellings returns an id, then the folded names that go with it.
func spellings(id string, name Words) []string {
	list := []string{id}
	for _, language := range slices.Sorted(maps.Keys(name)) {
		list = append(list, yamlfile.Fold(name[language]))
	}
	return list
}

// compileRoles lists the roles and their names, given the aliases of each unit.
// Ids and aliases must be unique. Names only take the spellings left free.
func (c *compiler) compileRoles(aliases []yamlfile.Value) {
	c.set.roleNames = map[string]Role{}
	for _, nation := range c.set.Nations {
		for _, unit := range c.set.Units {
			if slices.Contains(unit.Nations, nation) {
				role := Role{Unit: unit, Nation: nation}
				role.ID = role.qualify(unit.ID)
				c.set.roles = append(c.set.roles, role)
				c.claim(role.ID, role, c.units.byID[unit.ID].Key("id"))
			}
		}
	}
	for _, role := range c.set.roles {
		c.aliasRole(role, aliases[slices.Index(c.set.Units, role.Unit)])
	}
	for _, role := range c.set.roles {
		for _, name := range role.otherNames() {
			if _, taken := c.set.roleNames[name]; !taken {
				c.set.roleNames[name] = role
			}
		}
	}
}

// qualify puts the camp before a name of the unit, if several camps field it.
func (r Role) qualify(name string) string {
	if len(r.Unit.Nations) > 1 {
		return r.Nation.ID + "_" + name
	}
	return name
}

func (r Role) otherNames() []string {
	var names []string
	for _, unit := range spellings(r.Unit.ID, r.Unit.Name) {
		names = append(names, r.qualify(unit))
		for _, camp := range spellings(r.Nation.ID, r.Nation.Name) {
			names = append(names, camp+"_"+unit, unit+"_"+camp)
		}
	}
	return names
}

func (c *compiler) aliasRole(role Role, aliases yamlfile.Value) {
	if !aliases.IsMap() {
		for _, alias := range aliases.Items() {
			c.claim(role.qualify(readID(alias)), role, alias)
		}
	}
	for _, pair := range aliases.Pairs() {
		if c.nations.refer(pair.Key, "camp") == role.Nation.ID {
			for _, alias := range pair.Value.Items() {
				c.claim(readID(alias), role, alias)
			}
		}
	}
}

func (c *compiler) claim(name string, role Role, at yamlfile.Value) {
	other, taken := c.set.roleNames[name]
	if !taken || other == role {
		c.set.roleNames[name] = role
		return
	}
	if isBuiltin(at) { // blame the card that the host can change
		at, other = c.units.byID[other.Unit.ID].Key("id"), role
	}
	at.Errorf("%q already names the role %s; choose another, or use the id %q to change that card", name, other.ID, other.Unit.ID)
}

// nameUnits lets tests name a unit card by its id or by its name in any language.
func (c *compiler) nameUnits() {
	c.unitNames = map[string]string{}
	for _, id := range slices.Backward(c.units.ids) {
		name := c.units.byID[id].Key("name")
		c.unitNames[yamlfile.Fold(name.Text())] = id
		for _, pair := range name.Pairs() {
			c.unitNames[yamlfile.Fold(pair.Value.Text())] = id
		}
	}
	delete(c.unitNames, "")
	for _, id := range c.units.ids {
		c.unitNames[id] = id
		if id == sameRole || id == allRoles || slices.Contains(roleSources, id) {
			c.units.byID[id].Key("id").Errorf("%q is a word of the card format; choose another id", id)
		}
	}
}

// unitMeant returns the unit of a role id such as white_king, or of a name such as roi.
func (c *compiler) unitMeant(name string) string {
	for _, camp := range c.nations.ids {
		if rest, ok := strings.CutPrefix(name, camp+"_"); ok && c.unitNames[rest] != "" {
			return c.unitNames[rest]
		}
	}
	for _, id := range c.units.ids {
		for _, pair := range c.units.byID[id].Key("name").Pairs() {
			if yamlfile.Fold(pair.Value.Text()) == name {
				return id
			}
		}
	}
	return ""
}

// unitID returns the unit card that v names, or "" after reporting it.
func (c *compiler) unitID(v yamlfile.Value) string {
	name := yamlfile.Fold(v.Text())
	if id, ok := c.unitNames[name]; ok || v.Flooded() {
		return id
	}
	if id := c.unitMeant(name); id != "" {
		v.Errorf("%s names a camp too, and this takes a card alone; did you mean %q?", yamlfile.Quote(v.Text()), id)
		return ""
	}
	return c.units.refer(v, "unit card")
}
