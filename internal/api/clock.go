package api

import (
	"fmt"

	"chessuhc/director"
)

// Clock writes seconds as 07:05 or 1:07:05.
func Clock(seconds int) string {
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%02d:%02d", seconds/60, seconds%60)
}

// EpisodeAt returns the episode that the game would be in if its clock were set to seconds.
func (v View) EpisodeAt(seconds int) int {
	rules := &director.Rules{Episode: director.Ticks(v.EpisodeSeconds) * director.Second}
	game := director.State{Phase: director.Playing, Episode: v.Episode, EpisodeStart: director.Ticks(v.EpisodeStart) * director.Second}
	return director.EpisodeAt(rules, game, seconds)
}
