// Package view turns the daemon's state into what the dashboard, the panel and
// the console are shown. It does no I/O, and a reader never waits for a turn.
package view

import (
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/recorder"
	"chessuhc/internal/history"
	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
)

// Facts is the daemon after a turn. Nothing changes it, or the slices that it holds.
type Facts struct {
	Now       time.Time
	Config    *config.Config
	Rules     *director.Rules // those in force
	Game      director.State
	Reveals   []api.Reveal
	Feed      Feed
	Centre    [2]int
	Landmarks []Landmark // those that were announced
	Pregen    api.Pregen
	Health    Health
	Games     []string     // finished, newest first
	Deal      api.Progress // of a deal that is going out

	Vitals   map[director.UUID]float64 // health in hearts, where it is known
	Acts     []history.Act             // the latest, oldest first
	Playback Playback
	Cast     recorder.Cast
	Peeked   time.Time // when they were last told that the host is looking
}

// Landmark is a structure on its square.
type Landmark struct {
	ID, Square string
	Name       map[string]string
}

// Feed is the latest lines said to everyone, oldest first.
type Feed []recorder.Line

// Latest returns a feed with more lines, less the oldest. It leaves alone what earlier Facts hold of it.
func Latest[T any](feed []T, more ...T) []T {
	const kept = 100
	feed = append(feed, more...)
	return feed[max(len(feed)-kept, 0):]
}

// Render puts a line of the feed into a language.
func Render(code string, l recorder.Line) api.Line {
	return api.Line{Seconds: int(l.Clock / director.Second), Text: lang.Render(code, l.Text), Tone: string(l.Tone)}
}

// Health is api.Health, not yet in a language.
type Health struct {
	Connected   bool
	Problem     director.Text
	Minecraft   string
	Log         string
	Latency     time.Duration
	ConfigError []string
	Skipped     []string
	Waiting     []director.Text
}

func (h Health) render(code string) api.Health {
	return api.Health{
		Connected: h.Connected, Problem: lang.Render(code, h.Problem), Minecraft: h.Minecraft, Log: h.Log,
		LatencyMS: float64(h.Latency.Microseconds()) / 1000, ConfigError: h.ConfigError, Skipped: h.Skipped, Waiting: lang.RenderAll(code, h.Waiting),
	}
}
