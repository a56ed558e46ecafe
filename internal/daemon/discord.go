package daemon

import (
	"chessuhc/internal/daemon/recorder"
	"chessuhc/internal/ui/discord"
)

// herald passes saved turns on to Discord. Without a poster it does nothing.
type herald struct {
	poster *discord.Poster
	said   []discord.Line // in a turn that may yet fail to be saved
}

func (h *herald) hear(line recorder.Line) {
	if h.poster != nil {
		h.said = append(h.said, discord.Line(line))
	}
}

func (h *herald) close() {
	if h.poster != nil {
		h.poster.Close()
		h.poster = nil
	}
}

func (d *Daemon) tellDiscord() {
	if d.herald.poster == nil || d.fatal != nil {
		return
	}
	news := discord.News{Config: d.settings.config}
	if d.record.Game.Phase.Running() {
		news.Playing = d.chronicle.recorder.GameID
	}
	for _, warning := range d.herald.poster.Update(news, d.herald.said) {
		d.notices.warn(warning)
	}
	d.herald.said = nil
}
