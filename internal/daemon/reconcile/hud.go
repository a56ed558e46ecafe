package reconcile

import (
	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// hud is what one player's action bar has been given.
type hud struct {
	key  *hudKey
	text string
}

// hudKey is all that a HUD's text depends on.
type hudKey struct {
	director.HUD
	language string
	rules    *director.Rules
}

func (h *hud) update(r *Round, st director.Standing, mailing *mccmd.Mailing) (commands []protocol.Command) {
	key, id := hudKey{st.HUD, r.Language(st.Player), r.Rules}, r.id(st.Player)
	if h.key != nil && *h.key == key {
		return nil
	}
	if h.key == nil || h.key.language != key.language {
		mailing.Add(id, func(to mccmd.Target) []protocol.Command { return mccmd.Speaks(to, key.language == lang.French) })
	}
	text := key.render()
	if h.key == nil || text != h.text {
		commands = append(commands, r.Builder.HUD(id, text))
	}
	h.key, h.text = &key, text
	return commands
}

func (key hudKey) render() string {
	if !key.Shown {
		return ""
	}
	text := director.Say("daemon.hud.spectator")
	if unit, camp := key.rules.Cards.Unit(key.Role), key.rules.Cards.Nation(key.Camp); unit != nil && camp != nil {
		id := "daemon.hud.playing"
		if key.Square == "" {
			id = "daemon.hud.captured"
		}
		text = director.Say(id, lang.Word("Square", key.Square),
			director.With("Role", director.Text{Local: unit.Name}), director.With("Camp", director.Text{Local: camp.Name}))
	}
	return lang.Render(key.language, text)
}
