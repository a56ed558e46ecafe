package console

import (
	"io"
	"os"

	"golang.org/x/term"
)

// IsTerminal reports whether a person is watching w.
func IsTerminal(w io.Writer) bool {
	file, is := w.(*os.File)
	return is && term.IsTerminal(int(file.Fd()))
}

// EnableColor readies w for colour codes, and reports whether they may be used:
// w is a terminal that can show them, and the user has not set NO_COLOR.
func EnableColor(w io.Writer) bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && IsTerminal(w) && enableEscapes(w.(*os.File))
}
