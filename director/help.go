package director

func help(r *Rules) Menu {
	lines := []Text{msg("help.goal"), r.honour(), msg("team_chat"), msg("help.board"), msg("help.episodes", withLength(r.Episode))}
	if r.RevealEvery > 0 {
		lines = append(lines, msg("help.reveals", withLength(r.RevealEvery)))
	}
	lines = append(lines, msg("help.scouting", withLength(r.ScoutingFrom)), msg("help.healing"))
	lines = append(lines, r.houseRules()...)
	if r.PowerItem {
		lines = append(lines, msg("help.item"))
	}
	var triggers []Text
	for _, verb := range append(r.spareTriggers(), verbRole, verbPosition, verbPlayer, verbHUD, verbLang) {
		triggers = append(triggers, Plain("chess."+verb))
	}
	lines = append(lines, msg("help.commands", withList(triggers)))
	return Menu{Title: msg("help.title"), Lines: lines, Buttons: []Button{cardButton}}
}
