package terrain

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/world"
)

// Shortfall is a structure for which the board has too little dry, level room.
type Shortfall struct {
	ID             string
	Wanted, Placed int
}

const (
	planRounds = 16 // each offers every unplaced structure a few new places
	siteGap    = 4  // blocks between two sites, and to the border
	freeTries  = 64 // random places to try for one that overlaps nothing
)

// tolerance is how uneven the ground under a site may be. It loosens with the
// rounds, as far as the foundations of the built-in structures allow.
func tolerance(round int) int { return min(2+round/3, 5) }

// Plan picks a site for each enabled structure, as many times as its count says:
// on dry and fairly level ground, inside the border, and clear of the others.
// The same seed and ground give the same sites.
func Plan(ctx context.Context, survey Survey, structures []world.Structure, seed uint64, borderHalf int) ([]Site, []Shortfall, error) {
	p := planner{surveyor: newSurveyor(survey), chance: rand.New(rand.NewPCG(seed, 0)), board: square(borderHalf - siteGap)}
	pending := ordersFor(structures)
	for round := 0; round < planRounds && len(pending) > 0; round++ {
		if err := p.prospect(ctx, pending); err != nil {
			return nil, nil, err
		}
		pending = slices.DeleteFunc(pending, func(o *order) bool { return p.settle(o, tolerance(round)) })
	}
	return p.sites, shortfalls(structures, p.sites), nil
}

// order is one building to place, with the dry places found for it.
type order struct {
	world.Structure
	nth    int // among the copies of its structure
	offers []offer
}

type offer struct {
	area   director.Area
	level  int // the median height of the ground
	spread int // from its lowest to its highest
}

// ordersFor takes the structures in turn, so that a crowded board gets some of each.
func ordersFor(structures []world.Structure) []*order {
	var orders []*order
	for _, s := range structures {
		for nth := range wanted(s) {
			orders = append(orders, &order{Structure: s, nth: nth})
		}
	}
	slices.SortStableFunc(orders, func(a, b *order) int { return cmp.Compare(a.nth, b.nth) })
	return orders
}

func wanted(s world.Structure) int {
	if !s.Settings.Enabled {
		return 0
	}
	return min(s.Settings.Count, world.MaxCount)
}

func shortfalls(structures []world.Structure, sites []Site) []Shortfall {
	placed := map[string]int{}
	for _, site := range sites {
		placed[site.ID]++
	}
	var short []Shortfall
	for _, s := range structures {
		if placed[s.ID] < wanted(s) {
			short = append(short, Shortfall{s.ID, wanted(s), placed[s.ID]})
		}
	}
	return short
}

type planner struct {
	*surveyor
	chance *rand.Rand
	board  director.Area
	sites  []Site
}

// prospect looks at new places for each order: first at their middles, and then
// all round those whose middle is dry.
func (p *planner) prospect(ctx context.Context, orders []*order) error {
	areas := make([][]director.Area, len(orders))
	var middles, edges []Column
	for i, o := range orders {
		for range max(surveyBatch/len(orders), 1) {
			if area, ok := p.pick(o.Size); ok {
				areas[i], middles = append(areas[i], area), append(middles, middle(area))
			}
		}
	}
	if err := p.learn(ctx, middles); err != nil {
		return err
	}
	for i := range areas {
		areas[i] = slices.DeleteFunc(areas[i], func(a director.Area) bool { return !p.known[middle(a)].standable() })
		areas[i] = areas[i][:min(len(areas[i]), 2)]
		for _, area := range areas[i] {
			edges = append(edges, probes(area)...)
		}
	}
	if err := p.learn(ctx, edges); err != nil {
		return err
	}
	for i, o := range orders {
		for _, area := range areas[i] {
			if offer, dry := p.appraise(area); dry {
				o.offers = append(o.offers, offer)
			}
		}
	}
	return nil
}

// pick draws a random footprint that is on the board and free.
func (p *planner) pick(of world.Pos) (director.Area, bool) {
	slackX, slackZ := p.board.MaxX-p.board.MinX-of.X, p.board.MaxZ-p.board.MinZ-of.Z
	for try := 0; try < freeTries && min(slackX, slackZ) >= 0; try++ {
		x, z := p.board.MinX+p.chance.IntN(slackX+1), p.board.MinZ+p.chance.IntN(slackZ+1)
		if area := (director.Area{MinX: x, MinZ: z, MaxX: x + of.X, MaxZ: z + of.Z}); p.free(area) {
			return area, true
		}
	}
	return director.Area{}, false
}

func (p *planner) free(area director.Area) bool {
	return !slices.ContainsFunc(p.sites, func(s Site) bool { return size(intersect(grow(area, siteGap), s.footprint())) > 0 })
}

func middle(a director.Area) Column {
	return Column{a.MinX + (a.MaxX-a.MinX)/2, a.MinZ + (a.MaxZ-a.MinZ)/2}
}

// probes is a grid over the area, corners included, with points 16 blocks apart at most.
func probes(a director.Area) []Column {
	along := func(low, high int) []int {
		steps := 2 * (1 + (high-low)/(2*mc.ChunkSide)) // even, so that the middle is one of them
		points := make([]int, steps+1)
		for i := range points {
			points[i] = min(low+(high-low)*i/steps, high-1)
		}
		return points
	}
	var columns []Column
	for _, x := range along(a.MinX, a.MaxX) {
		for _, z := range along(a.MinZ, a.MaxZ) {
			columns = append(columns, Column{x, z})
		}
	}
	return columns
}

func (p *planner) appraise(area director.Area) (o offer, dry bool) {
	var heights []int
	for _, c := range probes(area) {
		if !p.known[c].standable() {
			return o, false
		}
		heights = append(heights, p.known[c].Y)
	}
	slices.Sort(heights)
	return offer{area, heights[len(heights)/2], heights[len(heights)-1] - heights[0]}, true
}

// settle gives an order its most level offer that is still free, if that is level enough.
func (p *planner) settle(o *order, tolerance int) bool {
	slices.SortStableFunc(o.offers, func(a, b offer) int { return cmp.Compare(a.spread, b.spread) })
	for _, offer := range o.offers {
		// On a thin flat world the building stands higher, and spares the bedrock.
		y := max(offer.level-o.Sink, worldBottom+1)
		if offer.spread > tolerance || y+o.Size.Y > director.SkyFloor || !p.free(offer.area) {
			continue
		}
		p.sites = append(p.sites, Site{
			ID: o.ID, Position: world.Pos{X: offer.area.MinX, Y: y, Z: offer.area.MinZ}, Size: o.Size, Sink: offer.level - y,
			Containers: o.Containers, HasEntities: o.HasEntities, Announce: o.Settings.Announce, Seed: p.chance.Uint64(),
		})
		return true
	}
	return false
}
