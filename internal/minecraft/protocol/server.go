package protocol

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chessuhc/director"
)

// Player is someone connected.
type Player struct {
	UUID director.UUID
	Name string
}

var (
	listReply = regexp.MustCompile(`^There are (\d+) of a max of \d+ players online: ?(.*)\n?$`)
	// A name may hold anything, spaces too, but is too short to hold a UUID.
	listEntry = regexp.MustCompile(`(?:^|, )(.*?) \(([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\)`)
)

// Name gives their names to a poll's newcomers, and leaves out those who have gone again.
// Paper would cut the list that this reads, but there the poll has the names already.
func (l Client) Name(ctx context.Context, newcomers []Player) (named []Player, err error) {
	if !slices.ContainsFunc(newcomers, func(p Player) bool { return p.Name == "" }) {
		return newcomers, nil
	}
	groups, err := l.ask(ctx, "list uuids", listReply)
	if err != nil {
		return nil, err
	}
	entries := listEntry.FindAllStringSubmatch(groups[2], -1)
	if strconv.Itoa(len(entries)) != groups[1] {
		return nil, unclear("list uuids", groups[0])
	}
	for _, entry := range entries {
		if p := (Player{director.UUID(entry[2]), entry[1]}); slices.Contains(newcomers, Player{UUID: p.UUID}) {
			named = append(named, p)
		}
	}
	return named, nil
}

var (
	saveReply   = regexp.MustCompile(`Saved the game`)
	freezeReply = regexp.MustCompile(`^The game is (frozen|running)`)
)

// Save makes the world's three ages, of players, storage and chunks, one again.
// Like Freeze and Kick it needs more permission than a function has.
func (l Client) Save(ctx context.Context) error {
	_, err := l.askVanilla(ctx, "save-all", saveReply)
	return err
}

// Freeze stops or restarts game time and mobs. The server forgets it when it stops.
func (l Client) Freeze(ctx context.Context, frozen bool) error {
	command := "tick unfreeze"
	if frozen {
		command = "tick freeze"
	}
	_, err := l.askVanilla(ctx, command, freezeReply)
	return err
}

// Frozen says whether game time stands still.
func (l Client) Frozen(ctx context.Context) (bool, error) {
	reply, err := l.Insist(ctx, "tick query")
	return strings.HasPrefix(reply, "The game is frozen"), err
}

var kickReply = regexp.MustCompile(`^Kicked |^No player was found`)

// Kick disconnects whoever a selector finds, if they are still there.
func (l Client) Kick(ctx context.Context, selector, reason string) error {
	_, err := l.askVanilla(ctx, "kick "+selector+" "+reason, kickReply)
	return err
}

var countReply = regexp.MustCompile(`^Test (?:failed|passed[,.] [Cc]ount: (\d+))`)

// AnyoneHeld reports whether a game has changed anyone who is online. It needs no pack, and so works beside an older one.
func (l Client) AnyoneHeld(ctx context.Context) (bool, error) {
	groups, err := l.query(ctx, "execute if entity @a[tag=cu.held]", countReply)
	return err == nil && groups[1] != "", err
}

var claimReply = regexp.MustCompile(`Function chessuhc:claim returned 1\s*$`)

// Claim makes a daemon the world's referee, and unbinds every player.
func (l Client) Claim(ctx context.Context, owner int) error {
	_, err := l.ask(ctx, fmt.Sprintf("function chessuhc:claim {owner:%d}", owner), claimReply)
	return err
}

// Hand reads what a player holds, or nothing.
func (l Client) Hand(ctx context.Context, player director.UUID) (item string, count int, err error) {
	v, err := l.Read(ctx, "hand", Reading(fmt.Sprintf("as %s if function chessuhc:hand", player)))
	if errors.Is(err, ErrUnclear) {
		err = nil // they have left, or died
	}
	return v.Get("hand").Get("id").Text, v.Get("hand").Int("count"), err
}

// ItemCheck goes before an item to have the server parse that item. Plugins take
// over `give`, even after `execute run`, but they leave `execute if` alone.
const ItemCheck = "execute if items entity @a[tag=cu.nobody] weapon.mainhand "

// SurveyStep reads one column. A function that is given no arguments can be part of a Reading, so the column is where it runs.
func SurveyStep(x, z int) string {
	return fmt.Sprintf("positioned %d 0 %d if function chessuhc:survey/column", x, z)
}

// SurveyCommand reads the columns of some steps.
func SurveyCommand(steps ...string) string {
	return Reading("if function chessuhc:survey/begin " + strings.Join(steps, " ") + " if function chessuhc:reply")
}
