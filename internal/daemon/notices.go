package daemon

import (
	"log/slog"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/serverdir"
)

// notices holds what the daemon itself has to say, until the next round takes it to the server.
type notices struct {
	log      *slog.Logger
	settings *settings
	game     *director.State
	pending  []director.Intent
}

// Messages wait for the server, but not without end.
const maxPending = 100

func (n *notices) add(intent director.Intent) {
	if len(n.pending) < maxPending {
		n.pending = append(n.pending, intent)
	}
}

func (n *notices) tell(player director.UUID, text director.Text, tone director.Tone) {
	n.add(director.Tell{To: director.Audience{Player: player}, Text: text, Tone: tone})
}

// warn says something on the console at once, and to the admins with the next round.
func (n *notices) warn(text director.Text) {
	n.log.Warn(n.render(text))
	n.tellAdmins(text, director.ToneRefusal)
}

func (n *notices) tellAdmins(text director.Text, tone director.Tone) {
	for _, admin := range n.admins() {
		n.tell(admin, text, tone)
	}
}

func (n *notices) render(text director.Text) string {
	return lang.Render(n.settings.config.Language, text)
}

func (n *notices) take() []director.Intent {
	pending := n.pending
	n.pending = nil
	return pending
}

// admins lists those online who may use the panel: ops of level 2 and up, and the config's admins.
// It reads ops.json each time, so that a `deop` counts at once.
func (n *notices) admins() (admins []director.UUID) {
	cfg := n.settings.config
	var ops []serverdir.Op
	if cfg.Server.Dir != "" {
		ops, _ = serverdir.Server{Dir: cfg.Server.Dir}.Ops() // a file that cannot be read makes no one an admin
	}
	for _, p := range n.game.People {
		isOp := slices.ContainsFunc(ops, func(op serverdir.Op) bool { return op.Level >= 2 && director.UUID(op.UUID) == p.Player })
		if p.Online && (isOp || cfg.IsAdmin(p.Name)) {
			admins = append(admins, p.Player)
		}
	}
	return admins
}
