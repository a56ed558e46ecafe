package theme

import (
	"crypto/sha256"
	"encoding/base64"
	"strings"
)

// Inline readies a style or a script for a page of one file.
// Browsers drop carriage returns before they hash, and a checkout on Windows may add them.
func Inline(source string) string { return strings.ReplaceAll(source, "\r", "") }

// Hash is how a Content-Security-Policy allows what Inline returned.
func Hash(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
