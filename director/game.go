package director

// game is one step in progress: the parts that events are handed to.
type game struct {
	out        *outbox
	verdict    *verdict
	limits     *limits
	border     *border
	lobby      *lobby
	dealer     *dealer
	attendance *attendance
	clock      *clock
	pauses     *pauses
	absences   *absences
	deaths     *deaths
	requests   *requests
	referee    *referee
	revivals   *revivals
	landmarks  *landmarks
	watchers   *watchers
	discretion *discretion
}

// newGame builds the parts around s, which they change in place.
//
// Each part's comment names the state that it owns. Any part may read the
// table, but it is given only the parts that it calls, which come before it
// here. The one way back is engine.perform, since cards set off actions and
// actions set off cards.
func newGame(r *Rules, s *State) *game {
	t := &table{rules: r, state: s, out: &outbox{clock: &s.Clock}}
	dice, dying := (*dice)(&s.Chance), new(dying)
	border := &border{t, &s.Course}
	ground := &ground{t, dice, border}
	briefing := &briefing{t}
	knowledge := &knowledge{t, &s.Public}
	bodies := &bodies{t}
	marks := &marks{t, briefing}
	agenda := &agenda{&s.Delayed}
	limits := &limits{t, &s.Warned, agenda}
	engine := &engine{table: t, dice: dice, marks: marks, agenda: agenda, limits: limits}

	mover := &mover{t, dice, ground, dying, engine}
	duels := &duels{t, &s.Duels, ground, mover}
	roles := &roles{t, briefing, bodies, marks, agenda, engine}
	verdict := &verdict{t, &s.Phase, &s.Winner, &s.Unjudged, briefing, duels, false}
	camps := &camps{t, briefing, verdict}
	arrows := &arrows{t, ground, marks}
	deaths := &deaths{t, dying, ground, bodies, agenda, engine, mover, duels, verdict}
	engine.perform = (&performer{t, knowledge, bodies, marks, mover, duels, roles, deaths, camps, arrows}).perform

	truce := &truce{t, &s.Fighting}
	episodes := &episodes{t, &s.Episode, &s.Reached, &s.EpisodeStart, marks, engine}
	reveals := &reveals{t, &s.Revealed, dice, knowledge}
	forms := &forms{t, ground}
	scouting := &scouting{t, forms, knowledge}
	powers := &powers{t, dice, marks, forms, engine, knowledge}
	pauses := &pauses{t, &s.Phase, ground}
	absences := &absences{t, duels, deaths, powers, pauses}
	lobby := &lobby{t, ground, mover, verdict}
	watchers := &watchers{t, &s.People}
	roleCards := &roleCards{t, briefing, scouting}
	onClock := []timer{episodes, truce, scouting, border, reveals, &alarms{t, engine}}

	return &game{
		out: t.out, verdict: verdict, limits: limits, border: border, lobby: lobby, pauses: pauses, absences: absences, deaths: deaths,
		dealer:     &dealer{t, dice, border, briefing, bodies, engine, mover, roles},
		attendance: &attendance{t, &s.People, ground, absences, lobby},
		requests: &requests{
			t, briefing, scouting, powers, roleCards,
			&clicks{t, powers, roleCards}, &charts{t, knowledge, arrows}, &journals{t, briefing, knowledge}, &notes{t}, watchers,
		},
		referee:    &referee{t, ground, briefing, bodies, marks, mover, verdict, deaths, absences},
		revivals:   &revivals{t, ground, bodies, marks, agenda, mover, roles, camps, verdict, absences},
		landmarks:  &landmarks{t, &s.Landmarks},
		watchers:   watchers,
		discretion: &discretion{t},
		clock: &clock{
			table: t, shown: &s.Clock, total: &s.Played, sightings: &sightings{t, ground, mover, duels}, verdict: verdict,
			skies:     &skies{t, &s.Night, engine},
			timers:    append(append([]timer{marks, engine, duels, absences, verdict}, onClock...), &expiries{t}, arrows, verdict),
			followers: append([]timer{marks}, onClock...),
		},
	}
}
