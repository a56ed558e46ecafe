package reconcile

import (
	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// hud is what one player's action bar has been given.
type hud struct {
	sent     bool
	shown    director.HUD
	language string
	rules    *director.Rules
	text     string
}

func (h *hud) update(r *Round, st director.Standing, mailing *mccmd.Mailing) (commands []protocol.Command) {
	old, id := *h, r.id(st.Player)
	*h = hud{true, st.HUD, r.Language(st.Player), r.Rules, old.text}
	if *h == old {
		return nil
	}
	if h.language != old.language {
		french := h.language == lang.French
		mailing.Add(id, func(to mccmd.Target) []protocol.Command { return mccmd.Speaks(to, french) })
	}
	if h.text = ""; st.HUD.Shown {
		h.text = lang.Render(h.language, st.HUD.Text(r.Rules))
	}
	if !old.sent || h.text != old.text {
		commands = append(commands, r.Builder.HUD(id, h.text))
	}
	switch now, was := st.HUD, old.shown; {
	case now.Pointing && (!was.Pointing || now.Bearing != was.Bearing):
		commands = append(commands, mccmd.Bearing(id, now.Bearing))
	case !now.Pointing && was.Pointing:
		commands = append(commands, mccmd.NoArrow(id))
	}
	return commands
}
