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

// Lapse is a length of time in words: whole minutes, or else seconds.
func Lapse(seconds int) director.Text {
	if seconds%60 == 0 && seconds > 0 {
		return director.Say("cast.minutes", director.With("Count", director.Number(seconds/60)))
	}
	return director.Say("cast.seconds", director.With("Count", director.Number(seconds)))
}

// EpisodeAt returns the episode that the game would be in if its clock were set to seconds.
func (v View) EpisodeAt(seconds int) int {
	rules := &director.Rules{Episode: director.Ticks(v.EpisodeSeconds) * director.Second}
	game := director.State{Phase: director.Playing, Episode: v.Episode, EpisodeStart: director.Ticks(v.EpisodeStart) * director.Second}
	return director.EpisodeAt(rules, game, seconds)
}
