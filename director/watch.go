package director

import "strconv"

// spectatorButtons are what there is to do for someone who is not on the board.
func spectatorButtons() []Button { return []Button{watchButton, boardButton, journalButton} }

// watchers lets spectators follow a living player, and owns Person.Watching and Watches.
// It names only the living and takes a spectator to them, as Minecraft's own spectator menu does.
type watchers struct {
	*table
	people *[]Person
}

// serve offers the living, or follows the one chosen.
func (w *watchers) serve(a asker) *Text {
	if a.seat != nil && a.seat.Alive {
		return refusal("watch.alive")
	}
	stop := Button{Label: msg("button.unwatch"), Verb: verbWatch, Args: []string{endOfAnswer}}
	target, refused := w.chosen(a.Request)
	switch {
	case a.arg(0) == endOfAnswer:
		a.person.Watching, a.person.Watches = 0, 0
		w.out.tell(a.Player, ToneInfo, msg("watch.stopped"))
	case refused != nil:
		return refused
	case target == nil:
		menu := Menu{Title: msg("button.watch"), Lines: []Text{msg("ask.player")}, Buttons: w.choices()}
		if a.person.Watching != 0 {
			menu.Buttons = append(menu.Buttons, stop)
		}
		if menu.Buttons == nil {
			return refusal("refused.no_choice")
		}
		w.show(a.Player, menu)
	default:
		if refused := w.absent(target); refused != nil {
			return refused
		}
		a.person.Watching = target.Number
		a.person.Watches++
		w.prompt(a.Player, ToneGood, msg("watch.starts", withName(target.Name)), watchButton, stop)
	}
	return nil
}

func (w *watchers) choices() (buttons []Button) {
	for seat := range w.living {
		if w.online(seat.Player) {
			buttons = append(buttons, Button{Label: Plain(seat.Name), Hint: seatHint(seat), Verb: verbWatch, Args: []string{strconv.Itoa(seat.Number)}})
		}
	}
	return buttons
}

// release lets go of those who have left or are back in play, and of those whose player is gone.
func (w *watchers) release() {
	for i := range *w.people {
		p := &(*w.people)[i]
		if p.Watching == 0 {
			continue
		}
		switch own, target := w.seatOf(p.Player), w.seat(p.Watching); {
		case !p.Online || target == nil || own != nil && own.Alive:
		case target.Alive:
			continue
		default:
			w.prompt(p.Player, ToneInfo, msg("watch.lost", withName(target.Name)), watchButton)
		}
		p.Watching, p.Watches = 0, 0
	}
}

// followed returns Standing.Watching and WatchAgain for p.
func (s *State) followed(p Person) (player UUID, again int) {
	target := s.seat(p.Watching)
	if target == nil {
		return "", 0
	}
	if them, _ := s.Person(target.Player); !them.Online {
		return "", 0
	}
	// Each request raises it, and so does each teleport, and the landing that ends one to random ground.
	if again = p.Watches + 2*int(target.Moved); !target.Adrift {
		again++
	}
	return target.Player, again
}
