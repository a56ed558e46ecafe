//go:build !linux

package faults

import "testing"

func TestAFullDiskStopsTheGameAndLosesNothing(t *testing.T) {
	t.Skip("only Linux can limit the file size of a running child")
}
