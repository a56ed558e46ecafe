package terrain

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/world"
)

// BadLoot is an entry of a loot table that the server cannot make.
type BadLoot struct {
	Structure string // its id
	Item      string // as the host wrote it
	Reason    string // in the server's words
}

// CheckLoot asks the server about the loot of every structure that a deal would place. Check is CheckItem on that server.
func CheckLoot(ctx context.Context, check func(ctx context.Context, item string) (string, error), structures []world.Structure) ([]BadLoot, error) {
	var bad []BadLoot
	reasons := map[string]string{}
	for _, s := range structures {
		if wanted(s) < 1 {
			continue
		}
		for _, entry := range s.Settings.Loot {
			if err := entry.Check(); err != nil {
				bad = append(bad, BadLoot{s.ID, entry.Item, err.Error()})
				continue
			}
			item := entry.Argument()
			if _, asked := reasons[item]; !asked {
				var err error
				if reasons[item], err = check(ctx, item); err != nil {
					return nil, err
				}
			}
			if reasons[item] != "" {
				bad = append(bad, BadLoot{s.ID, entry.Item, reasons[item]})
			}
		}
	}
	return bad, nil
}

// The server follows a parser's message with "...", the place, and this mark.
const parseErrorMark = "<--[HERE]"

var quotedCommand = regexp.MustCompile(`(?s)\.\.\..*$`)

// CheckItem returns why the server cannot make an item, spelled as in a
// command, or nothing if it can.
func CheckItem(ctx context.Context, exec Exec, item string) (reason string, err error) {
	reply, err := exec(ctx, protocol.ItemCheck+item)
	switch {
	case err != nil:
		return "", fmt.Errorf("check %s: %w", item, err)
	case reply == "": // as during a reload
		return "", fmt.Errorf("check %s: the server gave no answer; try again", item)
	case strings.Contains(reply, parseErrorMark):
		return strings.TrimSpace(quotedCommand.ReplaceAllString(reply, "")), nil
	}
	return "", nil
}
