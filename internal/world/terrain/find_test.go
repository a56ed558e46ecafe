package terrain

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"chessuhc/director"
)

func scattered(n int, seed uint64, areas ...director.Area) []director.Place {
	places := make([]director.Place, n)
	for i := range places {
		places[i] = director.Place{Areas: areas, Seed: seed}
	}
	return places
}

func under(s director.Spot) Column { return Column{int(math.Floor(s.X)), int(math.Floor(s.Z))} }

func checkSafe(t *testing.T, l land, spots []director.Spot, inside director.Area) {
	t.Helper()
	for _, spot := range spots {
		if c := under(spot); !l(c).Safe || spot != c.centre(l(c).Y) || !c.in(inside) {
			t.Fatalf("%v is not the middle of safe ground in %v", spot, inside)
		}
	}
}

func TestAHundredPlayersLandSafelyApartAndOffTheSites(t *testing.T) {
	sites, _, err := Plan(t.Context(), land(wild).survey(), builtins(16), 1, 400)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(10) {
		var cost meter
		places := scattered(100, seed, square(1000))
		spots, err := new(Atlas).Find(t.Context(), land(wild).metered(&cost), places, 400, sites)
		if err != nil || cost.columns > 300 || cost.calls > 14 {
			t.Fatalf("seed %d: %v, %+v", seed, err, cost)
		}
		checkSafe(t, wild, spots, square(399))
		for i, spot := range spots {
			if slices.ContainsFunc(sites, func(s Site) bool { return under(spot).in(s.footprint()) }) {
				t.Errorf("seed %d: %v is on a site", seed, spot)
			}
			if slices.ContainsFunc(spots[:i], func(o director.Spot) bool { return math.Hypot(o.X-spot.X, o.Z-spot.Z) < 25 }) {
				t.Errorf("seed %d: %v has a close neighbour", seed, spot)
			}
		}
		if again, _ := new(Atlas).Find(t.Context(), land(wild).survey(), places, 400, sites); !slices.Equal(spots, again) {
			t.Errorf("seed %d gave other spots the second time", seed)
		}
	}
}

func TestScatteringKeepsToItsAreasAndFindsScarceLand(t *testing.T) {
	corner := director.Area{MinX: -120, MinZ: 90, MaxX: -117, MaxZ: 92}
	for _, c := range []struct {
		land    land
		players int
		area    director.Area
	}{{plain, 20, corner}, {island(150), 100, square(400)}, {island(150), 2, square(400)}} {
		for seed := range uint64(10) {
			spots, err := new(Atlas).Find(t.Context(), c.land.survey(), scattered(c.players, seed, c.area), 400, nil)
			if err != nil {
				t.Fatalf("%d players, seed %d: %v", c.players, seed, err)
			}
			checkSafe(t, c.land, spots, c.area)
			distinct := map[director.Spot]bool{}
			for _, spot := range spots {
				distinct[spot] = true
			}
			if len(distinct) < min(c.players, size(c.area)) {
				t.Errorf("%d players, seed %d: only %d different spots", c.players, seed, len(distinct))
			}
		}
	}
}

func TestAlmostNoLandIsRefusedCheaply(t *testing.T) {
	platform := func(Column) Ground { return dry(director.SkyFloor + 1) }
	for _, c := range []struct {
		land    land
		players int
	}{{ocean, 1}, {ocean, 100}, {island(40), 30}, {platform, 5}} {
		var cost meter
		_, err := new(Atlas).Find(t.Context(), c.land.metered(&cost), scattered(c.players, 1, square(400)), 400, nil)
		if noLand, ok := errors.AsType[*NoLandError](err); !ok || noLand.Percent > 3 || cost.columns > 250 {
			t.Errorf("%d players: got %v after %+v", c.players, err, cost)
		}
	}
}

func TestFindAnywayAlwaysAnswers(t *testing.T) {
	places := scattered(3, 1, director.Area{MinX: 300, MinZ: 300, MaxX: 340, MaxZ: 340})
	spots, err := FindAnyway(t.Context(), island(200).survey(), places, 400, nil)
	if err != nil {
		t.Fatal(err)
	}
	checkSafe(t, island(200), spots, square(200))

	lavaAndSea := func(c Column) Ground { return []Ground{lava, sea}[c.X&1] }
	for want, l := range map[Ground]land{sea: lavaAndSea, lava: func(Column) Ground { return lava }} {
		spots, err := FindAnyway(t.Context(), l.survey(), places, 400, nil)
		if err != nil || slices.ContainsFunc(spots, func(s director.Spot) bool { return l(under(s)) != want || s.Y != float64(want.Y) }) {
			t.Errorf("got %v, %v; want spots on %+v", spots, err, want)
		}
	}
}

func TestWithinFindsTheNearestGroundAtAboutTheSameHeight(t *testing.T) {
	spot := func(x, y, z float64) director.Spot { return director.Spot{X: x, Y: y, Z: z} }
	for name, c := range map[string]struct {
		land     land
		from     director.Spot
		within   float64
		want     director.Spot
		fallback bool
	}{
		"on the ground":      {land: plain, from: spot(-0.2, 64, -7.9), within: 5, want: spot(-0.5, 64, -7.5)},
		"swimming":           {land: island(10), from: spot(12.5, 62, 0.5), within: 5, want: spot(9.5, 64, 0.5)},
		"past the border":    {land: plain, from: spot(105, 64, 0.5), within: 16, want: spot(98.5, 64, 0.5)},
		"on a sky platform":  {land: plain, from: spot(0.5, 300, 0.5), within: 5, want: spot(0.5, 64, 0.5)},
		"far out at sea":     {land: island(10), from: spot(15.5, 63, 0.5), within: 5, fallback: true},
		"in a shallow cave":  {land: plain, from: spot(0.3, 61, 0.3), within: 5, fallback: true},
		"on a pillar's edge": {land: plain, from: spot(0.3, 68, 0.3), within: 5, fallback: true},
		"an exact spot":      {land: plain, from: spot(0.3, 64, 0.3), fallback: true},
	} {
		if c.fallback {
			c.want = c.from
		}
		got, err := new(Atlas).Find(t.Context(), c.land.survey(), []director.Place{{Spot: c.from, Within: c.within}}, 100, nil)
		if err != nil || got[0] != c.want {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, c.want)
		}
	}
}

func TestASurveyThatFailsIsNotALackOfLand(t *testing.T) {
	down := func(context.Context, []Column) ([]Ground, error) { return nil, errDown }
	_, found := FindAnyway(t.Context(), down, scattered(1, 1, square(9)), 400, nil)
	_, _, planned := Plan(t.Context(), down, builtins(1), 1, 400)
	if !errors.Is(found, errDown) || !errors.Is(planned, errDown) {
		t.Errorf("got %v and %v", found, planned)
	}
}
