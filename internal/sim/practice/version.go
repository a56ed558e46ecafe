package practice

import (
	"fmt"
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/nbt"
)

// release is a row of the server's own table of versions.
type release struct {
	id                              string
	pack, packMinor, data, protocol int
}

var releases = []release{
	{"1.21.1", 48, 0, 3955, 767},
	{"1.21.2", 57, 0, 4080, 768},
	{"1.21.3", 57, 0, 4082, 768},
	{"1.21.4", 61, 0, 4189, 769},
	{"1.21.5", 71, 0, 4325, 770},
	{"1.21.6", 80, 0, 4435, 771},
	{"1.21.7", 81, 0, 4438, 772},
	{"1.21.8", 81, 0, 4440, 772},
	{"1.21.9", 88, 0, 4554, 773},
	{"1.21.10", 88, 0, 4556, 773},
	{"1.21.11", 94, 1, 4671, 774},
	{"26.1", 101, 1, 4786, 775},
	{"26.1.1", 101, 1, 4788, 775},
	{"26.1.2", 101, 1, 4790, 775},
	{"26.2", 107, 1, 4903, 776},
	{"26.3", 121, 0, 5023, 777},
}

// Preview is the version after the last release, as far as its changelog goes: 26.3 under another pack format.
// Its data version and protocol are not known, so it gives 26.3's.
const Preview = "26.4-pre-1"

// Versions lists the releases that the server can act as, oldest first.
func Versions() []string {
	var ids []string
	for _, r := range releases {
		ids = append(ids, r.id)
	}
	return ids
}

var releaseOrder = func() map[string]int {
	order := map[string]int{}
	for i, r := range releases {
		order[r.id] = i
	}
	return order
}()

type version struct {
	release
	order int
	nbt   nbt.Dialect
}

func findVersion(id string) (version, error) {
	if id == Preview {
		v, err := findVersion("26.3")
		v.id, v.pack, v.packMinor = id, 128, 1
		return v, err
	}
	order := slices.Index(Versions(), id)
	if order < 0 {
		return version{}, fmt.Errorf("the practice server cannot act as Minecraft %q; choose one of %s", id, strings.Join(Versions(), ", "))
	}
	v := version{release: releases[order], order: order}
	v.nbt = nbt.Dialect{Modern: v.since("1.21.5"), Fine: v.since("26.1")}
	return v, nil
}

func (v version) since(id string) bool {
	order, known := releaseOrder[id]
	if !known {
		panic("practice: no release " + id)
	}
	return v.order >= order
}

// from returns newer from a release on, and older before it.
func (v version) from(id, newer, older string) string {
	if v.since(id) {
		return newer
	}
	return older
}
