package director

import "slices"

// journals draws up the journal. It changes nothing.
type journals struct {
	*table
	briefing  *briefing
	knowledge *knowledge
}

func (j *journals) serve(a asker) *Text {
	menu := Menu{Title: msg("button.journal"), Lines: j.census(), Buttons: []Button{boardButton, cardButton}}
	if j.phase().Running() {
		menu.Lines = append(menu.Lines, j.timetable()...)
	}
	if dealt := j.dealt(); dealt != nil && j.rules.PublicComposition {
		menu.Lines = append(menu.Lines, j.briefing.composition(dealt))
	}
	var structures, revealed, learned []Text
	for _, l := range j.state.Landmarks {
		structures = append(structures, msg("journal.structure", l.args()...))
	}
	for _, e := range j.knowledge.known(a.seat) {
		if e.Fact == factReveal {
			revealed = append(revealed, msg("journal.reveal", j.rules.withRole(e.Role), With("Square", Plain(e.Square)), withAge(j.played()-e.At)))
		} else {
			learned = append(learned, j.knowledge.recalled(e))
		}
	}
	add := func(list []Text, line Text) {
		if list != nil {
			menu.Lines = append(menu.Lines, line)
		}
	}
	add(structures, msg("journal.structures", withList(structures)))
	add(revealed, msg("journal.reveals", withList(revealed)))
	add(learned, msg("journal.learned"))
	menu.Lines = append(menu.Lines, learned...)
	j.show(a.Player, menu)
	return nil
}

// census says how many are alive, and who is not, the latest first.
func (j *journals) census() []Text {
	var fallen []*Seat
	for seat := range j.seats {
		if !seat.Alive {
			fallen = append(fallen, seat)
		}
	}
	lines := []Text{msg("journal.alive", withCount(len(j.state.Seats)-len(fallen)), With("Total", Number(len(j.state.Seats))))}
	if fallen == nil {
		return lines
	}
	slices.SortStableFunc(fallen, func(a, b *Seat) int { return int(b.Capture.At - a.Capture.At) })
	list := make([]Text, len(fallen))
	for i, seat := range fallen {
		list[i] = msg("journal.capture", withName(seat.Name), j.rules.withRole(seat.Announced), j.rules.withCamp(seat.Camp))
	}
	return append(lines, msg("journal.captures", withList(list)))
}

// timetable says what is coming, and when.
func (j *journals) timetable() []Text {
	var next []Text
	add := func(coming bool, text Text) {
		if coming {
			next = append(next, text)
		}
	}
	s, r := j.state, j.rules
	episode, ok := NextEpisode(r, *s)
	add(!s.Fighting, msg("journal.fighting", withTime(s.truceLeft(r))))
	add(ok, msg("journal.episode", With("Number", Number(s.Episode+1)), withTime(episode-s.Clock)))
	if left := s.untilReveal(r); left != never {
		next = append(next, msg("journal.next_reveal", withTime(left)))
	}
	add(s.Clock < r.ScoutingFrom, msg("journal.scouting", withTime(r.ScoutingFrom-s.Clock)))
	if now := s.course(r).Now; now.sizeAt(s.Played) != now.To {
		next = append(next, msg("journal.border_stops", withCount(int(now.To)), withTime(now.end()-s.Played)))
	}
	move, width, ok := NextBorderMove(r, *s)
	add(ok, msg("journal.border", withCount(int(width)), withTime(move-s.Clock)))
	if next == nil {
		return nil
	}
	return []Text{msg("journal.next", withList(next))}
}

// dealt returns the composition of this game. If it was dealt by a release that stored
// none, that of the settings stands in, as long as it has the right number of roles.
func (j *journals) dealt() map[string]int {
	if j.state.Dealt == nil && j.rules.roleCount() == len(j.state.Seats) {
		return j.rules.Composition
	}
	return j.state.Dealt
}
