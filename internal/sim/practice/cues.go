package practice

import (
	"math"
	"slices"

	"chessuhc/internal/sim/practice/catalog"
	"chessuhc/internal/sim/practice/nbt"
)

// Sound is one that a player's client was sent.
type Sound struct {
	Tick          int // as in Stats.Ticks
	ID            string
	X, Y, Z       float64
	Volume, Pitch float64
}

// Particle is a burst that a player's client was sent.
type Particle struct {
	Tick    int
	ID      string
	X, Y, Z float64
	Count   int
}

// cues is what one player has been sent to hear and see.
type cues struct {
	sounds    []Sound
	particles []Particle
}

func (s *Server) cuesOf(name string) *cues {
	if s.cues[name] == nil {
		s.cues[name] = &cues{}
	}
	return s.cues[name]
}

// Sounds lists those that a player was sent since the start, oldest first: by playsound, and
// by a `give` or a change of armour to anyone within 16 blocks.
func (s *Server) Sounds(name string) []Sound {
	s.lock()
	defer s.unlock()
	return slices.Clone(s.cuesOf(name).sounds)
}

// Particles lists those that a player was sent since the start, oldest first.
func (s *Server) Particles(name string) []Particle {
	s.lock()
	defer s.unlock()
	return slices.Clone(s.cuesOf(name).particles)
}

func (p *player) within(blocks float64, dim int, at vec) bool {
	return p.Dim == dim && p.Pos.to(at) <= blocks
}

func (s *Server) hear(p *player, id string, at vec, volume, pitch float64) {
	c := s.cuesOf(p.Name)
	c.sounds = record(c.sounds, Sound{s.clock, id, at.X, at.Y, at.Z, volume, pitch})
}

// sound is one that a player makes, which all those near them hear.
func (s *Server) sound(from *player, id string, volume, pitch float64) {
	for _, p := range s.players {
		if p.within(16, from.Dim, from.Pos) {
			s.hear(p, id, from.Pos, volume, pitch)
		}
	}
}

// playPickup is the sound of an item going into a player's hands.
func (s *Server) playPickup(to *player) { s.sound(to, "minecraft:entity.item.pickup", 0.2, 2) }

// playEquip is the sound of armour being put on. A command that changes any component of a worn piece makes it too.
func (s *Server) playEquip(p *player, slot int, old, now stack) {
	if gear := catalog.GearOf(now.ID); p != nil && p.Mode != spectator && gear.Armour > 0 && slot == slotFeet+gear.Slot && !now.like(old) {
		s.sound(p, "minecraft:item.armor.equip_generic", 1, 1) // the game has one for each material
	}
}

func (p *parser) playsound() action {
	s, sound, targets, at := p.s, p.id(), selfSelector(), newSelector().origin
	if p.More() {
		p.choice("master music record weather block hostile neutral player ambient voice"+s.version.from("1.21.6", " ui", ""), "")
		targets = p.playersOrSelf()
	}
	if p.More() {
		at = p.point()
	}
	optional := func(preset, high float64) float64 {
		if p.More() {
			return p.between(0, high)
		}
		return preset
	}
	volume, pitch, least := optional(1, math.MaxFloat32), optional(1, 2), optional(0, 1)
	return withPlayers(targets, func(src *source, players []*player) (heard int, err error) {
		for _, p := range players {
			switch from := at.at(src); {
			case p.within(16*max(1, volume), src.dim.index, from):
				s.hear(p, sound, from, volume, pitch)
			case least > 0 && p.Dim == src.dim.index:
				s.hear(p, sound, p.Pos, least, pitch)
			default:
				continue
			}
			s.transcribeAs(p, "sound", sound)
			heard++
		}
		if heard == 0 {
			return 0, failure("The sound is too far away to be heard")
		}
		src.announcef("Played sound %s to %s", sound, who(players, "players"))
		return heard, nil
	})
}

func (p *parser) particleType() string {
	id := p.id()
	if !p.s.ids.Particles[id] {
		p.FailAtf(p.last, "Unknown particle: %s", id)
	}
	var options nbt.Compound
	if p.Peek() == '{' {
		options = p.s.version.nbt.ReadCompound(&p.Reader)
	}
	if id == "minecraft:dust" && (options["color"] == nil || options["scale"] == nil) {
		p.Failf("Can't parse particle options: dust needs color and scale")
	}
	return id
}

// particle goes to everyone if it names no viewers.
func (p *parser) particle() action {
	s, id, at, count, reach := p.s, p.particleType(), newSelector().origin, 0, 32.0
	viewers := &selector{kinds: kindPlayer, limit: maxInt}
	if p.More() {
		at = p.point()
	}
	if p.More() {
		p.coordinates(exact, exact, exact)
		_, count = p.between(0, math.MaxFloat32), p.integer(0, maxInt)
	}
	if p.More() && p.choice("force normal", "") == "force" {
		reach = 512
	}
	if p.More() {
		viewers = p.players()
	}
	return func(src *source) (seen int, err error) {
		from := at.at(src)
		for _, e := range viewers.glance(src) {
			if e.player != nil && e.player.within(reach, src.dim.index, from) {
				c := s.cuesOf(e.player.Name)
				c.particles = record(c.particles, Particle{s.clock, id, from.X, from.Y, from.Z, count})
				seen++
			}
		}
		if seen == 0 {
			return 0, failure("The particle was not visible for anybody")
		}
		src.announcef("Displaying particle %s", id)
		return seen, nil
	}
}
