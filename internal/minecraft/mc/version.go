// Package mc knows how each Minecraft version spells things: attributes, game
// rules, text events and pack formats. It is the only place that compares
// version numbers on the daemon's side; the practice server keeps its own
// table, so that one mistake cannot hide in both.
package mc

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

// Version is a Minecraft Java release.
type Version struct {
	ID          string // as the game prints it, such as "1.21.4"
	PackFormat  int    // major data pack format
	DataVersion int
	Untested    bool // not in the table: it gets the spelling of the release before it
	number      number
}

type number [3]int

var releases = []Version{
	release("1.21.1", 48, 3955),
	release("1.21.2", 57, 4080),
	release("1.21.3", 57, 4082),
	release("1.21.4", 61, 4189),
	release("1.21.5", 71, 4325),
	release("1.21.6", 80, 4435),
	release("1.21.7", 81, 4438),
	release("1.21.8", 81, 4440),
	release("1.21.9", 88, 4554),
	release("1.21.10", 88, 4556),
	release("1.21.11", 94, 4671),
	release("26.1", 101, 4786),
	release("26.1.1", 101, 4788),
	release("26.1.2", 101, 4790),
	release("26.2", 107, 4903),
	release("26.3", 121, 5023),
}

func release(id string, packFormat, dataVersion int) Version {
	n, _ := parseNumber(id)
	return Version{ID: id, PackFormat: packFormat, DataVersion: dataVersion, number: n}
}

// Releases lists the supported versions, oldest first.
func Releases() []Version { return slices.Clone(releases) }

// Newest is the latest release in the table.
func Newest() Version { return releases[len(releases)-1] }

var numberPattern = regexp.MustCompile(`^(\d{1,3})\.(\d{1,3})(?:\.(\d{1,3}))?(?:[- ][A-Za-z0-9 -]{1,24})?$`)

func parseNumber(id string) (n number, ok bool) {
	m := numberPattern.FindStringSubmatch(id)
	if m == nil {
		return n, false
	}
	for i := range n {
		n[i], _ = strconv.Atoi(m[i+1]) // a missing patch number is 0
	}
	return n, true
}

// ErrTooOld ends the error for a version from before the table.
var ErrTooOld = errors.New("upgrade the server first")

// Parse finds the version named id. A snapshot or an unknown newer release is
// accepted and marked Untested; one older than the table is refused.
func Parse(id string) (Version, error) {
	n, ok := parseNumber(id)
	if !ok {
		return Version{}, fmt.Errorf("%q is not a Minecraft version; write it like %s or %s", id, releases[0].ID, Newest().ID)
	}
	for _, v := range slices.Backward(releases) {
		if slices.Compare(v.number[:], n[:]) <= 0 {
			v.Untested, v.ID = v.ID != id, id
			return v, nil
		}
	}
	return Version{}, fmt.Errorf("this is Minecraft %s, and chessuhc needs %s or newer; %w", id, releases[0].ID, ErrTooOld)
}

// Since reports whether v is the release id or a later one.
func (v Version) Since(id string) bool {
	n, _ := parseNumber(id)
	return slices.Compare(v.number[:], n[:]) >= 0
}

func (v Version) String() string { return v.ID }
