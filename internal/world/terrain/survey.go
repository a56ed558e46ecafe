package terrain

import (
	"context"
	"fmt"
	"time"

	"chessuhc/internal/minecraft/protocol"
)

// The server stalls while it generates a column's chunk, and its watchdog kills it once it is a minute
// behind. So after a slow call the next takes few columns, and the server gets as long again to catch up.
const (
	fewColumns    = 2
	narrowColumns = 3 // fit protocol.NarrowBytes
	slowSurvey    = 300 * time.Millisecond
)

// Surveyor returns the Survey of a server. The pack loads, reads and releases each chunk within one
// command, so no crash can leave one forced. Strain says how much of the last reply's delay was the
// server's own work, so that a slow link is not taken for chunks being generated.
func Surveyor(client protocol.Client, strain func() time.Duration) Survey {
	return func(ctx context.Context, columns []Column) (grounds []Ground, err error) {
		size := surveyBatch
		if client.Narrow {
			size = narrowColumns
		}
		for len(grounds) < len(columns) {
			some := columns[len(grounds):min(len(grounds)+size, len(columns))]
			found, err := protocol.Retry(func() ([]Ground, error) { return surveySome(ctx, client, some) })
			if err != nil {
				return nil, err
			}
			grounds = append(grounds, found...)
			if took := strain(); took > slowSurvey {
				size = fewColumns
				select {
				case <-time.After(took):
				case <-ctx.Done():
				}
			}
		}
		return grounds, nil
	}
}

func surveySome(ctx context.Context, client protocol.Client, columns []Column) (grounds []Ground, err error) {
	steps := make([]string, len(columns))
	for i, c := range columns {
		steps[i] = protocol.SurveyStep(c.X, c.Z)
	}
	v, err := client.Read(ctx, "survey", protocol.SurveyCommand(steps...))
	if err != nil {
		return nil, err
	}
	for _, g := range v.Get("ground").Items {
		grounds = append(grounds, Ground{Y: g.Int("y"), Safe: g.Int("safe") == 1, Water: g.Int("water") == 1})
	}
	if len(grounds) != len(columns) {
		return nil, fmt.Errorf("survey: %w", protocol.ErrUnclear)
	}
	return grounds, nil
}
