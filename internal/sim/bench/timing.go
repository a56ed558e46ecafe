package bench

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
)

const (
	samples = 100
	// The practice server shares this process. Its garbage from the ticks just run should not be timed as the daemon's.
	rest = 10 * time.Millisecond
)

// latency is the times from an act in the game until the packet with its answer reaches the server.
type latency struct {
	times      []time.Duration
	roundTrips int // the most, that packet included
}

func (l latency) String() string {
	slices.Sort(l.times)
	n := len(l.times)
	return fmt.Sprintf("p50 %s, p99 %s, %d trips", milliseconds(l.times[n/2]), milliseconds(l.times[(n*99-1)/100]), l.roundTrips)
}

// stopwatch waits for the batch that carries a chat line.
type stopwatch struct {
	server *practice.Server
	mu     sync.Mutex
	answer chan arrival // nil between measurements
}

type arrival struct {
	at    time.Time
	trips int // the server's count
}

func (s *stopwatch) see(command string) practice.Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.answer != nil && strings.Contains(command, "tellraw") {
		s.answer <- arrival{time.Now(), s.server.Stats().RoundTrips}
		s.answer = nil
	}
	return practice.Fault{}
}

func (s *stopwatch) time(ctx context.Context, l *latency, act func() error) error {
	time.Sleep(rest)
	answer := make(chan arrival, 1)
	s.mu.Lock()
	s.answer = answer
	s.mu.Unlock()
	trips, began := s.server.Stats().RoundTrips, time.Now()
	if err := act(); err != nil {
		return err
	}
	select {
	case a := <-answer:
		l.times, l.roundTrips = append(l.times, a.at.Sub(began)), max(l.roundTrips, a.trips-trips)
		return nil
	case <-time.After(10 * time.Second):
		return fmt.Errorf("no answer to act %d", len(l.times)+1)
	case <-ctx.Done():
		return ctx.Err()
	}
}

// timeAnswers runs the daemon's own loop, woken by the log. Its timer beats only between measurements.
func (g *game) timeAnswers(ctx context.Context, n int) (read, write, death latency, err error) {
	ctx, cancel := context.WithCancel(ctx)
	timer, stopped, started := make(chan time.Time), make(chan error, 1), g.Daemon.Changed()
	go func() {
		stopped <- g.Daemon.Run(ctx, timer)
		cancel()
	}()
	defer func() {
		cancel()
		err = errors.Join(err, <-stopped)
	}()
	<-started
	watch := &stopwatch{server: g.Server}
	g.Server.SetFaults(watch.see)
	// Beat returns once the daemon is idle again: a timed turn ends by telling the dashboard.
	beat := func() {
		g.Server.Advance(int(rig.Beat))
		done := g.Daemon.Changed()
		select {
		case timer <- time.Now():
			<-done
		case <-ctx.Done():
		}
	}
	victim, err := g.playing(ctx, "pawn")
	if err != nil {
		return read, write, death, err
	}
	for i := 0; i < n && err == nil; i++ {
		beat()
		err = watch.time(ctx, &read, func() error { return g.Server.Type(g.names[0], "/trigger chess.role") })
		beat()
		err = errors.Join(err, watch.time(ctx, &write, func() error { return g.Server.Type(g.names[1], "/trigger chess.hud") }))
		beat()
		err = errors.Join(err, watch.time(ctx, &death, func() error {
			g.Server.Console("kill " + victim[0].Name)
			return nil
		}))
		beat()
		_, revived := g.Daemon.Do(ctx, api.Command{Name: "revive", Player: victim[0].Name})
		err = errors.Join(err, revived)
		g.Server.Advance(60) // a player who has just respawned cannot be hurt
	}
	return read, write, death, err
}

// playing lists the white players of a role.
func (g *game) playing(ctx context.Context, role string) ([]api.Player, error) {
	v, err := g.Daemon.Spoil(ctx, "")
	players := slices.DeleteFunc(v.Players, func(p api.Player) bool { return p.Role != role || p.Camp != "white" })
	if err == nil && len(players) == 0 {
		err = fmt.Errorf("the game has no white %s", role)
	}
	return players, err
}

// timeCrossing puts one Knight on the other's square just after a poll, the worst moment, and waits for the speed.
func (g *game) timeCrossing(ctx context.Context) (time.Duration, error) {
	knights, err := g.playing(ctx, "knight")
	if err != nil || len(knights) < 2 {
		return 0, errors.Join(err, errors.New("the game has no pair of Knights"))
	}
	speed := func() float64 {
		p, _ := g.Server.Player(knights[0].Name)
		return p.Attributes["movement_speed"].Value
	}
	for i, knight := range knights {
		err = errors.Join(err, g.Server.Move(knight.Name, -350+float64(min(i, 1))*100, 64, 50))
	}
	err = errors.Join(err, g.Play(ctx, rig.Beat), g.Server.Move(knights[0].Name, -250, 64, 50))
	alone := speed()
	for beats := 1; beats < 10 && err == nil; beats++ {
		g.Server.Advance(int(rig.Beat))
		began := time.Now()
		if err = g.Turn(ctx); speed() > alone {
			return time.Duration(beats)*time.Duration(rig.Beat)*time.Second/time.Duration(director.Second) + time.Since(began), err
		}
	}
	return 0, errors.Join(err, errors.New("the Knight's speed never changed"))
}

// timeStep times the director on a poll in which everyone has moved, with the standings that follow. It stops the daemon.
func (g *game) timeStep() (time.Duration, error) {
	if err := g.StopDaemon(); err != nil {
		return 0, err
	}
	record, err := store.Peek(filepath.Dir(g.ConfigPath))
	if err != nil {
		return 0, err
	}
	cfg, err := config.Load(g.ConfigPath)
	if err != nil {
		return 0, err
	}
	poll := director.Advance{Ticks: rig.Beat}
	for _, seat := range record.Game.Seats {
		seat.Spot.X += 2
		poll.Seen = append(poll.Seen, director.Sighting{Player: seat.Player, At: seat.Spot})
	}
	began := time.Now()
	for range samples {
		next, _ := director.Step(cfg.Rules, record.Game, poll)
		director.Standings(cfg.Rules, next)
	}
	return time.Since(began) / samples, nil
}
