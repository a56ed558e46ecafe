package link

import (
	"context"
	"fmt"
	"strings"
	"time"

	"chessuhc/internal/snbt"
	"chessuhc/internal/world/terrain"
)

// The server stalls while it generates a column's chunk, and its watchdog kills
// it once it is a minute behind. So a call takes few columns, and after a slow
// one the server gets as long again to catch up.
const (
	fewColumns  = 2
	manyColumns = 8
	slowSurvey  = 300 * time.Millisecond
)

// Survey is a terrain.Survey. The pack loads, reads and releases each chunk
// within one command, so no crash can leave one forced.
func (l Link) Survey(ctx context.Context, columns []terrain.Column) ([]terrain.Ground, error) {
	var grounds []terrain.Ground
	for size := manyColumns; len(grounds) < len(columns); {
		some := columns[len(grounds):min(len(grounds)+size, len(columns))]
		began := time.Now()
		found, err := again(func() ([]snbt.Value, error) { return l.survey(ctx, some) })
		if err != nil {
			return nil, err
		}
		for _, g := range found {
			grounds = append(grounds, terrain.Ground{Y: g.Int("y"), Safe: g.Int("safe") == 1, Water: g.Int("water") == 1})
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

func (l Link) survey(ctx context.Context, columns []terrain.Column) ([]snbt.Value, error) {
	// The id tells this answer from the last, which is still in storage.
	id, list := 0, make([]string, len(columns))
	for i, c := range columns {
		id = (id*8191 + c.X*4099 + c.Z) % 1_000_000_007
		list[i] = fmt.Sprintf("{x:%d,z:%d}", c.X, c.Z)
	}
	if _, err := l.Exec(ctx, fmt.Sprintf("function chessuhc:survey {id:%d,columns:[%s]}", id, strings.Join(list, ","))); err != nil {
		return nil, fmt.Errorf("survey: %w", err)
	}
	v, err := l.storage(ctx, "survey", "data get storage chessuhc:io survey")
	if err != nil {
		return nil, err
	}
	found := v.Get("ground").Items
	if v.Int("id") != id || len(found) != len(columns) {
		return nil, fmt.Errorf("survey: %w", ErrUnclear)
	}
	return found, nil
}
