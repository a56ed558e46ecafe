// Package chessuhc holds the annotated default settings. The program is in cmd/chessuhc.
package chessuhc

import _ "embed"

// DefaultConfig is config.yaml: the file that a new host starts from, and the
// value of every key that a host leaves out.
//
//go:embed config.yaml
var DefaultConfig []byte
