package practice

const (
	fullFood = 20
	fullAir  = 300
)

// needs are a player's food and air.
type needs struct {
	Hunger                 int // how far the food level is below full
	Saturation, Exhaustion float64
	Breath                 int // how far the air is below full

	digesting int // ticks towards the next point healed or starved
}

var rested = needs{Saturation: 5}

func (p *player) feed(food int, saturation float64) {
	p.Hunger = max(0, p.Hunger-food)
	p.Saturation = min(p.Saturation+saturation, float64(fullFood-p.Hunger))
}

func (p *player) exhaust(amount float64) {
	if p.Mode != creative && p.Mode != spectator {
		p.Exhaustion = min(40, p.Exhaustion+amount)
	}
}

// digest turns exhaustion into hunger, and food into health or its lack into harm.
func (s *Server) digest(p *player) {
	peaceful := s.Difficulty == "peaceful"
	if p.Exhaustion > 4 {
		p.Hunger = min(fullFood, p.Hunger+bit(p.Saturation == 0 && !peaceful))
		p.Exhaustion, p.Saturation = p.Exhaustion-4, max(0, p.Saturation-1)
	}
	heals := (p.Health < p.attribute(maxHealth) || peaceful) && s.rule(p.Dim, "natural_health_regeneration") != 0
	if heals && peaceful && s.clock%20 == 0 {
		p.heal(1)
		p.feed(2, 1)
	}
	after := func(ticks int) bool {
		p.digesting = (p.digesting + 1) * bit(p.digesting+1 < ticks)
		return p.digesting == 0
	}
	switch {
	case heals && p.Hunger == 0 && p.Saturation > 0:
		if spent := min(p.Saturation, 6); after(10) {
			p.heal(spent / 6)
			p.exhaust(spent)
		}
	case heals && p.Hunger <= 2:
		if after(80) {
			p.heal(1)
			p.exhaust(6)
		}
	case p.Hunger == fullFood:
		if after(80) && (p.Health > 10 || s.Difficulty == "hard" || p.Health > 1 && s.Difficulty == "normal") {
			s.harm(p, "starve", 1)
		}
	default:
		p.digesting = 0
	}
}

func (s *Server) breathe(p *player) {
	if !p.submerged || p.Mode == creative || p.level(waterBreathing)+p.level(conduitPower) > 0 {
		p.Breath = max(0, p.Breath-4)
	} else if p.Breath++; p.Breath >= fullAir+20 {
		p.Breath = fullAir
		s.harm(p, "drown", 2)
	}
}
