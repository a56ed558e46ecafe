package director

func help(r *Rules) Menu {
	lines := []Text{msg("help.goal"), r.honour(), msg("team_chat"), msg("help.board"), msg("help.episodes", withLength(r.Episode))}
	if r.RevealEvery > 0 {
		lines = append(lines, msg("help.reveals", withLength(r.RevealEvery)))
	}
	lines = append(lines, msg("help.scouting", withLength(r.ScoutingFrom)), msg("help.healing"))
	lines = append(lines, msg("help.absence", withLength(r.Absence), With("Short", spelled(min(r.CombatAbsence, r.Absence)))))
	lines = append(lines, r.houseRules()...)
	hud := msg("help.hud")
	if r.ShowEffects {
		hud = both(hud, msg("help.figures"))
	}
	lines = append(lines, hud)
	if r.PowerItem {
		lines = append(lines, msg("help.item"))
	}
	lines = append(lines, msg("help.commands", withList(r.namedTriggers())))
	return Menu{Title: msg("help.title"), Lines: lines, Buttons: []Button{cardButton}}
}

// namedTriggers returns each of the menus' triggers, with what it is for.
func (r *Rules) namedTriggers() (list []Text) {
	uses := map[string]Text{
		"board": boardButton.Label, "journal": journalButton.Label, "notes": notesButton.Label, "watch": watchButton.Label,
		verbRole: msg("help.role"), verbPosition: msg("button.scout"), verbPlayer: msg("button.team"),
		verbHUD: msg("button.hide_hud"), verbLang: msg("button.lang"),
	}
	for _, verb := range append(r.spareTriggers(), verbRole, verbPosition, verbPlayer, verbHUD, verbLang) {
		list = append(list, msg("help.trigger", withVerb(verb), With("Text", uses[verb])))
	}
	return list
}
