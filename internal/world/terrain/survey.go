package terrain

import (
	"context"
	"fmt"
	"strings"
	"time"

	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/minecraft/snbt"
)

// The server stalls while it generates a column's chunk, and its watchdog kills
// it once it is a minute behind. So a call takes few columns, and after a slow
// one the server gets as long again to catch up.
const (
	fewColumns  = 2
	manyColumns = 8
	slowSurvey  = 300 * time.Millisecond
)

// Surveyor returns the Survey of a server. The pack loads, reads and releases each chunk
// within one command, so no crash can leave one forced.
func Surveyor(l protocol.Client) Survey {
	return func(ctx context.Context, columns []Column) ([]Ground, error) { return surveyAll(ctx, l, columns) }
}

func surveyAll(ctx context.Context, l protocol.Client, columns []Column) ([]Ground, error) {
	var grounds []Ground
	for size := manyColumns; len(grounds) < len(columns); {
		some := columns[len(grounds):min(len(grounds)+size, len(columns))]
		began := time.Now()
		found, err := protocol.Retry(func() ([]snbt.Value, error) { return surveySome(ctx, l, some) })
		if err != nil {
			return nil, err
		}
		for _, g := range found {
			grounds = append(grounds, Ground{Y: g.Int("y"), Safe: g.Int("safe") == 1, Water: g.Int("water") == 1})
		}
		if took := time.Since(began); took > slowSurvey {
			size = fewColumns
			select {
			case <-time.After(took):
			case <-ctx.Done():
			}
		}
	}
	return grounds, nil
}

func surveySome(ctx context.Context, l protocol.Client, columns []Column) ([]snbt.Value, error) {
	// The id tells this answer from the last, which is still in storage.
	id, list := 0, make([]string, len(columns))
	for i, c := range columns {
		id = (id*8191 + c.X*4099 + c.Z) % 1_000_000_007
		list[i] = fmt.Sprintf("{x:%d,z:%d}", c.X, c.Z)
	}
	if _, err := l.Exec(ctx, fmt.Sprintf("function chessuhc:survey {id:%d,columns:[%s]}", id, strings.Join(list, ","))); err != nil {
		return nil, fmt.Errorf("survey: %w", err)
	}
	v, err := l.Storage(ctx, "survey", "data get storage chessuhc:io survey")
	if err != nil {
		return nil, err
	}
	found := v.Get("ground").Items
	if v.Int("id") != id || len(found) != len(columns) {
		return nil, fmt.Errorf("survey: %w", protocol.ErrUnclear)
	}
	return found, nil
}
