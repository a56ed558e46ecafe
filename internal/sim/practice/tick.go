package practice

import (
	"context"
	"time"
)

const (
	autosaveTicks  = 6000
	chunkSaveTicks = 100
	// Even with immediate respawn the client has to ask, which takes a moment.
	quickRespawnTicks = 3
	slowRespawnTicks  = 60
)

// Advance runs some ticks, a twentieth of a second each.
func (s *Server) Advance(ticks int) {
	s.lock()
	defer s.unlock()
	for range ticks {
		if s.running() && !s.stopping {
			s.tick()
		}
	}
}

// Run ticks at speed times the real rate, or as fast as it can if speed is 0,
// until the context ends or the server stops.
func (s *Server) Run(ctx context.Context, speed float64) {
	var period time.Duration
	if speed > 0 {
		period = time.Duration(float64(50*time.Millisecond) / speed)
	}
	for next := time.Now(); ctx.Err() == nil && s.running(); {
		s.Advance(1)
		// Like the game, it gives up on ticks that are long overdue.
		if next = next.Add(period); time.Since(next) > 2*time.Second {
			next = time.Now()
		}
		if wait := time.Until(next); wait > 0 || s.waiting.Load() > 0 {
			select {
			case <-time.After(max(wait, 10*time.Microsecond)):
			case <-ctx.Done():
			case <-s.stopped:
			}
		}
	}
}

// SetTickTime sets how long `tick query` says that a tick takes. Before 1.21.11 a border moves by that time, if it is above 50 ms.
func (s *Server) SetTickTime(d time.Duration) {
	s.lock()
	defer s.unlock()
	s.tickTime = d
}

// SlowReload starts a /reload that lasts some ticks. Meanwhile the game stands
// still, and RCON commands get an empty reply and run when it is over.
func (s *Server) SlowReload(ticks int) {
	s.lock()
	defer s.unlock()
	s.reloadLeft = max(ticks, 1)
}

func (s *Server) tick() {
	before := s.stats.Commands
	s.clock++
	// Until 1.21.11 a border goes by the wall clock, so no freeze, pause or slow tick holds it back.
	if !s.version.since("1.21.11") {
		s.moveBorders(max(1, s.tickTime.Seconds()*20))
	}
	switch {
	case s.reloadLeft > 0:
		s.continueReload()
	case !s.pausedEmpty():
		s.tickWorld()
	}
	if s.clock%chunkSaveTicks == 0 {
		s.saveChunks()
	}
	s.stats.LastTick = s.stats.Commands - before
}

func (s *Server) continueReload() {
	if s.reloadLeft--; s.reloadLeft > 0 {
		return
	}
	src := s.spawnSource(&sender{name: "Server"})
	src.announcef("Reloading!")
	src.reload(s.withNewPacks())
	for _, command := range s.deferred {
		s.runRemote(command)
	}
	s.deferred = nil
}

func (s *Server) pausedEmpty() bool {
	limit := 20 * s.settings.pauseSeconds
	if len(s.players) > 0 || limit <= 0 || !s.version.since("1.21.2") {
		s.idle = 0
		return false
	}
	if s.idle++; s.idle == limit {
		s.infof("Server empty for %d seconds, pausing", s.settings.pauseSeconds)
		s.saveWorld()
	}
	return s.idle >= limit
}

// tickWorld runs functions first, then the world. A freeze stops all but players.
func (s *Server) tickWorld() {
	if !s.frozen {
		if s.packs.loadPending {
			s.packs.loadPending = false
			s.runAll("#minecraft:load")
		}
		s.runAll("#minecraft:tick")
		s.Time++
		s.runTimers()
		if s.version.since("1.21.11") {
			s.moveBorders(1)
		}
		s.tickSky()
		s.tickEntities()
	}
	for _, p := range s.players {
		if !p.removed {
			s.tickPlayer(p)
		}
	}
	if s.unsaved++; s.unsaved >= autosaveTicks {
		s.saveWorld()
	}
}

// runAll runs a function, or those of a #tag, as the game loop does.
func (s *Server) runAll(name string) {
	for _, fn := range s.packs.functions[name] {
		s.runAlone(fn, s.spawnSource(nil))
	}
}

func (s *Server) tickPlayer(p *player) {
	p.spam[0], p.spam[1] = max(0, p.spam[0]-1), max(0, p.spam[1]-1)
	p.shielded, p.immune = max(0, p.shielded-1), max(0, p.immune-1)
	if p.swungAgo++; p.hand().ID != p.lastHeld {
		p.swungAgo, p.lastHeld = 0, p.hand().ID
	}
	if p.struckAgo++; p.struckAgo > memoryTicks {
		p.attacker, p.credited = nil, nil
	} else if p.attacker != nil && !p.attacker.alive() {
		p.attacker = nil
	}
	s.tickControls(p)
	s.fire(p, onTick, event{})
	s.scoreHealth(p)
	if !p.alive() {
		if p.deadFor++; p.deadFor >= slowRespawnTicks || p.deadFor >= quickRespawnTicks && s.rule(p.Dim, "immediate_respawn") != 0 {
			s.respawn(p)
		}
		return
	}
	s.tickEffects(p)
	s.digest(p)
	if p.Mode == spectator {
		p.Fallen = 0
		return
	}
	if p.bot != nil {
		p.bot.Tick()
	} else if p.steering != (vec{}) {
		s.stride(p, p.steering.X, p.steering.Z, false)
	}
	s.fall(p)
	if p.vehicle != nil {
		p.vehicle.Pos = p.Pos
	}
	s.suffer(p)
}
