// Command draw renders each built-in structure to a PNG: whole on the left, and
// on the right with its front cut away. Run it with `go generate`.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"

	"chessuhc/internal/world/blueprint"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: draw DIR")
	}
	if err := drawAll(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func drawAll(dir string) error {
	plans, err := blueprint.All()
	if err != nil {
		return err
	}
	for _, plan := range plans {
		picture, err := render(plan)
		if err != nil {
			return fmt.Errorf("%s: %w", plan.ID, err)
		}
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, plan.ID+".png"), file.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func render(plan *blueprint.Blueprint) (image.Image, error) {
	whole, err := newScene(plan, false)
	if err != nil {
		return nil, err
	}
	cut, err := newScene(plan, true)
	if err != nil {
		return nil, err
	}
	width, height := whole.extent()
	picture := image.NewNRGBA(image.Rect(0, 0, 2*width, height))
	whole.paint(picture, 0)
	cut.paint(picture, width)
	// Drop the empty sky.
	bounds := picture.Bounds()
	first := slices.IndexFunc(picture.Pix, func(b byte) bool { return b != 0 })
	bounds.Min.Y = max(first/picture.Stride-grain, 0)
	return picture.SubImage(bounds), nil
}
