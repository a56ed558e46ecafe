package practice

import (
	"errors"
	"fmt"

	"chessuhc/internal/sim/practice/catalog"
	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/text"
)

// The tags that say which dialogs a client offers by itself.
const (
	quickActions = "minecraft:quick_actions"
	pauseScreen  = "minecraft:pause_screen_additions"
)

func (p *parser) readDialog(t nbt.Tag) text.Menu {
	c, _ := t.(nbt.Compound)
	menu, err := text.ReadDialog(c)
	p.checkText("Failed to parse structure", err)
	return menu
}

// loadDialogs registers dialogs only when the server starts, and any fault stops that. Their tags follow each reload.
func (s *Server) loadDialogs(files resources) (err error) {
	if !s.version.since("1.21.6") {
		return nil
	}
	starting := s.dialogs == nil
	if starting {
		s.dialogs, err = loadFiles(s, files, "dialog", (*parser).readDialog)
	}
	known := catalog.Set{}
	for id := range s.dialogs {
		known[id] = true
	}
	s.packs.dialogTags = s.resolveTags(files["tags/dialog"], known, nil)
	for _, tag := range []string{quickActions, pauseScreen} {
		if _, loaded := s.packs.dialogTags[tag]; starting && !loaded && files["tags/dialog"][tag] != nil {
			err = errors.Join(err, fmt.Errorf("unbound tags in registry minecraft:dialog: %s", tag))
		}
	}
	return err
}

// open shows a dialog, or takes one away if menu is zero.
func (s *Server) open(p *player, menu text.Menu) {
	if sc := &p.screen; menu.Dialog || sc.menu.Dialog {
		sc.menu, sc.inMenu = menu, false
		sc.menus++
	}
	s.transcribe(p, menu.Lines()...)
}

// offer opens the only dialog of a tag, or a list of its several. The server is not told.
func (s *Server) offer(p *player, tag, listTitle string) error {
	ids := s.packs.dialogTags[tag]
	if len(ids) == 0 {
		return fmt.Errorf("%s sees nothing: no dialog is in #%s; one needs 1.21.6 and a restart", p.Name, tag)
	}
	menu := s.dialogs[ids[0]]
	if len(ids) > 1 {
		menu = text.Menu{Dialog: true, Title: listTitle}
		for _, id := range ids {
			menu.Buttons = append(menu.Buttons, text.Button{Label: s.dialogs[id].Title, Opens: id})
		}
	}
	s.open(p, menu)
	return nil
}

func (p *parser) dialog() action {
	verb, targets := p.choice("show clear", ""), p.players()
	var menu text.Menu
	if verb == "show" {
		menu = inlineOrByID(p, "dialog", p.s.dialogs, p.readDialog)
	}
	return withPlayers(targets, func(src *source, players []*player) (int, error) {
		for _, p := range players {
			src.server.open(p, menu)
		}
		src.announcef([]string{"Cleared dialog for %s", "Displayed dialog to %s"}[bit(menu.Dialog)], who(players, "players"))
		return len(players), nil
	})
}

func (s *Server) escape(p *player) {
	if menu := p.screen.menu; menu.Dialog {
		p.screen.menu = text.Menu{}
		s.click(p, text.Button{Command: menu.OnEscape})
	}
}
