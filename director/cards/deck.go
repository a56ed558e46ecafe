package cards

import "slices"

// deck is the deck_rules in force.
type deck struct {
	perSeats  int
	copies    map[int]int        // by rarity; 0 for any number
	maxShare  float64            // of a camp, for the copies of one card
	shares    map[string]float64 // of the seats, by camp id
	mirrored  []string           // camp ids
	tolerance float64
	pairs     []string // unit ids
	smallGame int
	leaveOut  []string // unit ids
}

func (c *compiler) compileDeck() {
	spec := deckSpec{PerSeats: 1}
	c.deck.Decode(&spec)
	rules := deck{
		perSeats: spec.PerSeats, copies: spec.Copies, smallGame: spec.SmallGame,
		maxShare: float64(spec.MaxShare) / 100, tolerance: float64(spec.Tolerance) / 100,
		mirrored: c.nations.referAll(c.deck.Key("mirrored").Items(), "camp"),
		shares:   map[string]float64{},
	}
	for _, pair := range c.deck.Key("copies").Pairs() {
		if rarity := 0; pair.Key.Decode(&rarity) && (rarity < 1 || rarity > rarest) {
			pair.Key.Errorf("%d is not a rarity; use 1 to %d", rarity, rarest)
		}
	}
	for _, at := range c.deck.Key("pairs").Items() {
		rules.pairs = append(rules.pairs, c.unitID(at))
	}
	for _, at := range c.deck.Key("leave_out").Items() {
		rules.leaveOut = append(rules.leaveOut, c.unitID(at))
	}
	total := 0.0
	for _, pair := range c.deck.Key("shares").Pairs() {
		camp, share := c.nations.refer(pair.Key, "camp"), float64(spec.Shares[pair.Key.Text()])
		if slices.Contains(rules.mirrored, camp) {
			if !isBuiltin(pair.Key) {
				pair.Key.Errorf("%s is mirrored, and those camps split what the others leave; remove its share", camp)
			}
			continue
		}
		rules.shares[camp], total = share/100, total+share
	}
	if total > 100 {
		c.deck.Key("shares").Errorf("the shares add up to %v%%; use 100%% or less", total)
	}
	c.set.deck = rules
}

// mostCopies returns how many copies of a unit one camp should have in a game of n seats.
func (d *deck) mostCopies(unit *Unit, n int) int {
	copies := d.copies[unit.Rarity]
	if copies == 0 {
		return n
	}
	return copies * ((n + d.perSeats - 1) / d.perSeats)
}

// crowds reports whether count copies of one card are too much of a camp of the given size.
func (d *deck) crowds(count, size int) bool {
	return count > 2 && float64(count) >= d.maxShare*float64(size) && d.maxShare < 1
}

func (d *deck) isPaired(unit *Unit) bool { return slices.Contains(d.pairs, unit.ID) }
