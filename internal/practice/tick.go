package practice

const (
	autosaveTicks = 6000
	// Even with immediate respawn the client has to ask, which takes a moment.
	quickRespawnTicks = 3
	slowRespawnTicks  = 60
)

func (s *Server) tick() {
	before := s.stats.Commands
	s.clock++
	switch {
	case s.reloadLeft > 0:
		s.continueReload()
	case !s.pausedEmpty():
		s.tickWorld()
	}
	if s.clock%20 == 0 {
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
	src.reload()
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
			s.runTag("#minecraft:load")
		}
		s.runTag("#minecraft:tick")
		s.Time++
		for i := range s.Borders {
			s.Borders[i].tick()
		}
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

func (s *Server) runTag(tag string) {
	for _, fn := range s.packs.functions[tag] {
		s.runAlone(fn, s.spawnSource(nil))
	}
}

func (s *Server) tickPlayer(p *player) {
	p.spam[0], p.spam[1] = max(0, p.spam[0]-1), max(0, p.spam[1]-1)
	p.shielded, p.immune = max(0, p.shielded-1), max(0, p.immune-1)
	p.swungAgo++
	if p.struckAgo++; p.struckAgo > memoryTicks {
		p.attacker, p.credited = nil, nil
	} else if p.attacker != nil && !p.attacker.alive() {
		p.attacker = nil
	}
	if !p.alive() {
		if p.deadFor++; p.deadFor >= slowRespawnTicks || p.deadFor >= quickRespawnTicks && s.rule(p.Dim, "immediate_respawn") != 0 {
			s.respawn(p)
		}
		return
	}
	s.tickEffects(p)
	if s.clock%80 == 0 && s.rule(p.Dim, "natural_health_regeneration") != 0 {
		p.heal(1)
	}
	if p.bot != nil {
		p.bot.tick()
	}
	if p.Mode == spectator {
		p.Fallen = 0
	} else if !p.removed {
		s.fall(p)
		s.suffer(p)
	}
}
