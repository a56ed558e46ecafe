package daemon

import (
	"context"
	"math"
	"slices"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
)

// public is what viewers are shown besides the game. Its slices are replaced or appended to, never changed in place.
type public struct {
	feed        []feedLine
	games       []string // finished, newest first
	connected   bool
	problem     string
	failures    int // turns in a row
	latency     time.Duration
	configError []string
	waiting     []director.Text
}

type feedLine struct {
	clock director.Ticks
	director.Tell
}

const feedLength = 100

func (d *Daemon) addToFeed(t director.Tell) {
	line := feedLine{d.record.Game.Clock, t}
	d.public.feed = append(d.public.feed, line)
	d.public.feed = d.public.feed[max(len(d.public.feed)-feedLength, 0):]
	said := line.render(d.config.Language)
	d.log.Info(said.Text)
	if d.opts.Said != nil {
		d.opts.Said(said, d.record.Game.Phase)
	}
}

func (l feedLine) render(code string) api.Line {
	return api.Line{Seconds: int(l.clock / director.Second), Text: lang.Render(code, l.Text), Tone: string(l.Tone)}
}

// snapshot is the daemon after a turn. Nothing changes it.
type snapshot struct {
	public
	config    *config.Config
	rules     *director.Rules
	game      director.State
	reveals   []api.Reveal
	landmarks []landmark
	pregen    api.Pregen
	minecraft string
	log       string
	changed   chan struct{}
}

type landmark struct {
	id, square string
	name       map[string]string
}

// publish replaces the snapshot. Viewers hear of it on the timer's beat or with
// public news, never because of a trigger: the timing alone could give a power away.
func (d *Daemon) publish(tellViewers bool) {
	r := d.record
	s := &snapshot{
		public: d.public, config: d.config, rules: d.rules, game: r.Game, reveals: r.Evening.Reveals,
		minecraft: d.stage.Version.ID, log: "none", changed: make(chan struct{}),
	}
	if d.follower != nil {
		if s.log = "following"; d.follower.Err() != nil {
			s.log = "missing"
		}
	}
	if r.Pregen != nil {
		s.pregen.Done, s.pregen.Total = r.Pregen.Progress()
		s.pregen.Ocean = r.Pregen.OceanPercent()
	}
	for _, site := range r.Sites {
		if site.Announce {
			s.landmarks = append(s.landmarks, landmark{site.ID, squareOf(site, r.Game).String(), d.structureName(site.ID)})
		}
	}
	old := d.snapshot.Load()
	if old != nil && !tellViewers {
		s.changed = old.changed
	}
	d.snapshot.Store(s)
	if old != nil && tellViewers {
		close(old.changed)
	}
}

// Changed returns a channel that is closed when the view next has news.
func (d *Daemon) Changed() <-chan struct{} { return d.snapshot.Load().changed }

// View returns what anyone may know.
func (d *Daemon) View(language string) api.View { return d.snapshot.Load().view(language) }

// Status is the part of the View that is cheap to make.
func (d *Daemon) Status() api.Status { return d.snapshot.Load().status() }

// Pregen is the part of the View that the console's bar follows.
func (d *Daemon) Pregen() api.Pregen { return d.snapshot.Load().pregen }

// A caster's view asks several times a second; players need not hear of each.
const announceSpoilEvery = time.Minute

// Spoil returns the view with every secret, once the players have been told.
func (d *Daemon) Spoil(ctx context.Context, language string) (api.View, error) {
	s, err := d.announceSpoil(context.WithoutCancel(ctx))
	if err != nil {
		return api.View{}, &api.Refusal{Reason: lang.Render(s.language(language), director.Say("daemon.no_spoil", plain("Reason", err.Error())))}
	}
	v := s.view(language)
	standings := director.Standings(s.rules, s.game)
	for i, seat := range s.game.Seats {
		st := standings[slices.IndexFunc(standings, func(st director.Standing) bool { return st.Player == seat.Player })]
		v.Players[i].Secrets = &api.Secrets{
			Role: seat.Role, Facade: seat.Facade, Camp: seat.Camp, Square: s.game.SquareOf(seat).String(),
			Hearts: st.Hearts, Strength: st.Strength, Speed: st.Speed, Resistance: st.Resistance,
			X: math.Round(seat.Spot.X*10) / 10, Z: math.Round(seat.Spot.Z*10) / 10,
		}
	}
	return v, nil
}

func (d *Daemon) announceSpoil(ctx context.Context) (*snapshot, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.record.Game.Phase.Running() || time.Since(d.spoiled) < announceSpoilEvery {
		return d.snapshot.Load(), nil
	}
	if d.fatal != nil {
		return d.snapshot.Load(), d.fatal
	}
	notice := director.Tell{To: director.Audience{Everyone: true}, Text: director.Say("daemon.spoiled"), Tone: director.ToneAlert}
	_, err := d.settle(ctx, cue{notice: &notice})
	if d.conclude(ctx, err, true) == nil {
		d.spoiled = time.Now()
	}
	return d.snapshot.Load(), err
}
