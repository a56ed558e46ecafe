package reconcile

import (
	"chessuhc/director"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// camera is whom a spectator has been sent to follow.
type camera struct {
	target director.UUID
	again  int
	wait   int // beats until the target has surely reached their client
}

func (c *camera) update(r *Round, st director.Standing) []protocol.Command {
	const beatsToLoad = 2
	id, target := r.id(st.Player), r.id(st.Watching)
	if st.Watching != c.target || st.Watching != "" && st.WatchAgain != c.again {
		*c = camera{st.Watching, st.WatchAgain, beatsToLoad}
		return mccmd.Approach(id, target)
	}
	if c.target == "" || c.wait == 0 || !r.Timed {
		return nil
	}
	if c.wait--; c.wait > 0 {
		return nil
	}
	return []protocol.Command{mccmd.Follow(id, target)}
}
