package director

// sound is a Minecraft sound's id. Each is in the registry of every supported version.
type sound string

const (
	soundDeal      sound = "minecraft:item.book.page_turn"
	soundCapture   sound = "minecraft:entity.lightning_bolt.thunder"
	soundReveal    sound = "minecraft:block.enchantment_table.use"
	soundEpisode   sound = "minecraft:block.bell.use"
	soundPower     sound = "minecraft:entity.evoker.cast_spell"
	soundWarning   sound = "minecraft:block.note_block.pling"
	soundCountdown sound = "minecraft:block.note_block.hat"
	soundVictory   sound = "minecraft:ui.toast.challenge_complete"
	soundDefeat    sound = "minecraft:block.beacon.deactivate"
	soundNeutral   sound = "minecraft:block.note_block.bell" // the referee's acts, and an end with no stake in it
)

// play lets one player hear s.
func (o *outbox) play(player UUID, s sound) { o.playTo(Audience{Player: player}, s) }

// playTo plays a sound once in a step, however many messages come with it.
func (o *outbox) playTo(to Audience, s sound) {
	if o.heard == nil {
		o.heard = map[Sound]bool{}
	}
	if intent := (Sound{To: to, ID: string(s)}); !o.heard[intent] {
		o.heard[intent] = true
		o.emit(intent)
	}
}

// tellAloud is tell, with a sound.
func (o *outbox) tellAloud(player UUID, s sound, tone Tone, text Text) {
	o.tell(player, tone, text)
	o.play(player, s)
}

// announceAloud is announce, with a sound.
func (o *outbox) announceAloud(s sound, tone Tone, text Text) {
	o.announce(tone, text)
	o.playTo(Audience{Everyone: true}, s)
}

// countDown shows everyone a number of seconds.
func (o *outbox) countDown(seconds int) {
	o.emit(Tell{To: Audience{Everyone: true}, Text: Number(seconds), Tone: ToneCountdown})
	o.playTo(Audience{Everyone: true}, soundCountdown)
}
