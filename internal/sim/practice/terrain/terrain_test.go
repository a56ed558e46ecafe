package terrain

import "testing"

func surfaces(shape Shape) map[string]int {
	w, counts := New(1, shape, true), map[string]int{}
	for x := -400; x < 400; x += 4 {
		for z := -400; z < 400; z += 4 {
			column := w.Column(x, z)
			counts[column.At(column.Above(Heightmaps["motion_blocking"])-1).ID]++
		}
	}
	return counts
}

func TestEachShapeHasWhatItPromises(t *testing.T) {
	const columns = 200 * 200
	varied := surfaces(Varied)
	for _, id := range []string{"water", "lava", "oak_leaves", "sand"} {
		if n := varied["minecraft:"+id]; n == 0 || n > columns/2 {
			t.Errorf("%d columns of %s", n, id)
		}
	}
	if n := surfaces(Ocean)["minecraft:water"]; n < columns*98/100 {
		t.Errorf("the ocean has only %d columns of water", n)
	}
	if n := surfaces(Flat)["minecraft:grass_block"]; n != columns {
		t.Errorf("the flat world has only %d columns of grass", n)
	}
}

func TestHeightmapsStopOnDifferentBlocks(t *testing.T) {
	w := New(1, Flat, true)
	for y, id := range map[int]string{64: "water", 70: "oak_leaves", 80: "torch"} {
		w.Set(Pos{-1, y, -1}, NewBlock("minecraft:"+id, ""))
	}
	column := w.Column(-1, -1)
	for name, want := range map[string]int{"world_surface": 81, "motion_blocking": 71, "ocean_floor": 71, "motion_blocking_no_leaves": 65} {
		if got := column.Above(Heightmaps[name]); got != want {
			t.Errorf("%s is %d, want %d", name, got, want)
		}
	}
}
