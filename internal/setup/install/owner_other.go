//go:build !unix

package install

// ownerCaution has nothing to say where new files take their folder's rights.
func ownerCaution(string) []string { return nil }
