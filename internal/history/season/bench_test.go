package season

import (
	"os"
	"testing"

	"chessuhc/internal/history"
	"chessuhc/internal/history/historytest"
)

func BenchmarkThousandGames(b *testing.B) {
	const games = 1000
	dir, size := b.TempDir(), int64(0)
	for n := range games {
		g := historytest.Game(n)
		if err := history.Save(dir, g); err != nil {
			b.Fatal(err)
		}
		info, _ := os.Stat(history.Path(dir, g.ID))
		size += info.Size()
	}
	read := func(b *testing.B, shelf *Shelf) {
		all, err := shelf.Games()
		if table := Count(all, scale); err != nil || len(table.Games) != games || table.Players[0].Games != games {
			b.Fatalf("%d games count: %v", len(table.Games), err)
		}
	}
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			read(b, &Shelf{Dir: dir})
		}
		b.ReportMetric(float64(size)/games/1000, "kB/game")
	})
	b.Run("again", func(b *testing.B) {
		shelf := &Shelf{Dir: dir}
		read(b, shelf)
		for b.Loop() {
			read(b, shelf)
		}
	})
}
