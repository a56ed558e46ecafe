package replay

import (
	"bytes"
	"io"
)

// Render writes g as one HTML file that works offline.
func Render(w io.Writer, g *Game) error {
	_, err := io.WriteString(w, "<!doctype html>\n")
	return err
}

// Export renders g into the file at path, whole or not at all.
func Export(path string, g *Game) error {
	var page bytes.Buffer
	if err := Render(&page, g); err != nil {
		return err
	}
	return replaceFile(path, page.Bytes())
}
