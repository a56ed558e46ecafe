package protocol

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"
)

// PackState is what the server makes of a pack.
type PackState int

// The states.
const (
	PackMissing PackState = iota
	PackDisabled
	PackEnabled
)

// NoPacksError says that the server lacks the commands that any pack needs.
type NoPacksError struct{ Brand string }

func (e *NoPacksError) Error() string { return e.Brand + " cannot run data packs" }

// Pack tells a missing pack from a server that is merely reloading, and gives the server's name for it.
func (l Client) Pack(ctx context.Context) (state PackState, name string, err error) {
	// This makes the server look in the folder again. Paper cuts the list itself, so it is not read.
	reply, err := l.Exec(ctx, "datapack list available")
	if err != nil {
		return PackMissing, "", err
	}
	if strings.HasPrefix(reply, "Unknown or incomplete command") {
		brand := "This server"
		if m := brandReply.FindStringSubmatch(l.About(ctx)); m != nil {
			brand = m[1]
		}
		return PackMissing, "", &NoPacksError{brand}
	}
	for _, name = range []string{"file/chessuhc", "file/chessuhc.zip"} {
		if state, err = l.packState(ctx, name); err != nil || state != PackMissing {
			break
		}
	}
	return state, name, err
}

// PackQuestion asks to enable a pack before one that does not exist. That changes nothing, and each state gives its own complaint.
func PackQuestion(name string) string { return fmt.Sprintf(`datapack enable %q before "none"`, name) }

var packReply = regexp.MustCompile(`^(?:Unknown data pack '(.+)'|Pack '.+' is already enabled!)\s*$`)

func (l Client) packState(ctx context.Context, name string) (PackState, error) {
	switch groups, err := l.ask(ctx, PackQuestion(name), packReply); {
	case err != nil:
		return PackMissing, err
	case groups[1] == "":
		return PackEnabled, nil
	case groups[1] == name:
		return PackMissing, nil
	}
	return PackDisabled, nil
}

var reloadReply = regexp.MustCompile(`^Reloading!\s*$`)

// Reload makes the server read its packs again, and enable new ones.
func (l Client) Reload(ctx context.Context) error {
	// Spigot's own reload restarts its plugins without asking.
	bukkit, err := l.packState(ctx, "file/bukkit")
	switch {
	case err != nil:
	case bukkit != PackMissing:
		_, err = l.ask(ctx, "minecraft:reload", reloadReply)
	default:
		_, err = l.askVanilla(ctx, "reload", reloadReply)
	}
	return err
}

var brandReply = regexp.MustCompile(`running (\w+) version`)

// About returns the server's answer to `version`, if it has one. Paper's first answer only asks to wait.
func (l Client) About(ctx context.Context) (about string) {
	for wait := 10 * time.Millisecond; wait < 2*time.Second; wait *= 4 {
		if about, _ = l.Exec(ctx, "version"); !strings.Contains(about, "Checking version") {
			break
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	return about
}
