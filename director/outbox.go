package director

// outbox gathers the intents of one step.
type outbox struct {
	clock     *Ticks // stamps the Moments
	intents   []Intent
	heard     map[Sound]bool
	mustStore bool // an intent must wait until the state is stored
}

// emit adds an intent that may be lost or repeated without harm.
func (o *outbox) emit(intent Intent) { o.intents = append(o.intents, intent) }

// commit adds an intent that must wait until the state is stored.
func (o *outbox) commit(intent Intent) {
	o.mustStore = true
	o.emit(intent)
}

func (o *outbox) tell(player UUID, tone Tone, text Text) {
	o.emit(Tell{To: Audience{Player: player}, Text: text, Tone: tone})
}

func (o *outbox) tellHost(text Text) { o.emit(Tell{To: Audience{Host: true}, Text: text}) }

func (o *outbox) announce(tone Tone, text Text) {
	o.commit(Tell{To: Audience{Everyone: true}, Text: text, Tone: tone})
}

// note adds a line to the game's history.
func (o *outbox) note(m Moment) {
	m.Clock = *o.clock
	o.commit(m)
}
