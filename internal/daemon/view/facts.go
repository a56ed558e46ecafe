// Package view turns the daemon's state into what the dashboard, the panel and
// the console are shown. It does no I/O, and a reader never waits for a turn.
package view

import (
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/recorder"
	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
)

// Facts is the daemon after a turn. Nothing changes it, or the slices that it holds.
type Facts struct {
	Config    *config.Config
	Rules     *director.Rules // those in force
	Game      director.State
	Reveals   []api.Reveal
	Feed      Feed
	Landmarks []Landmark // those that were announced
	Pregen    api.Pregen
	Health    Health
	Games     []string // finished, newest first
}

// Landmark is a structure on its square.
type Landmark struct {
	ID, Square string
	Name       map[string]string
}

// Feed is the latest lines said to everyone, oldest first.
type Feed []recorder.Line

const feedLength = 100

// With returns the feed with more lines.
func (f Feed) With(lines ...recorder.Line) Feed {
	f = append(f, lines...)
	return f[max(len(f)-feedLength, 0):]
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
	Waiting     []director.Text
}

func (h Health) render(code string) api.Health {
	return api.Health{
		Connected: h.Connected, Problem: lang.Render(code, h.Problem), Minecraft: h.Minecraft, Log: h.Log,
		LatencyMS: float64(h.Latency.Microseconds()) / 1000, ConfigError: h.ConfigError, Waiting: lang.RenderAll(code, h.Waiting),
	}
}
