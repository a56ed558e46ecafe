package terrain

import (
	"encoding/json"
	"errors"
	"io"

	"chessuhc/internal/sim/practice/nbt"
)

// savedChunk is one line of a journal. A later line for the same chunk replaces it.
type savedChunk struct {
	At     ChunkPos
	Blocks []savedBlock         `json:",omitempty"`
	Data   map[int]nbt.Compound `json:",omitempty"`
	Biomes []biomeRun           `json:",omitempty"`
}

type savedBlock struct {
	ID, State string
	At        []int
}

type biomeRun struct {
	ID    string
	Cells int
}

// Unsaved reports whether Save has anything to write.
func (w *World) Unsaved() bool { return len(w.unsaved) > 0 }

// Save appends the chunks that changed since the last call to a journal.
func (w *World) Save(journal io.Writer) error {
	encoder := json.NewEncoder(journal)
	for at := range w.unsaved {
		if err := encoder.Encode(w.pack(at)); err != nil {
			return err
		}
		delete(w.unsaved, at)
	}
	return nil
}

func (w *World) pack(at ChunkPos) savedChunk {
	c := w.chunks[at]
	saved := savedChunk{At: at, Data: c.data}
	places := map[Block][]int{}
	for index, b := range c.edits {
		places[*b] = append(places[*b], index)
	}
	for b, indexes := range places {
		saved.Blocks = append(saved.Blocks, savedBlock{b.ID, b.State, indexes})
	}
	for i, biome := range c.biomes {
		if i == 0 || biome != c.biomes[i-1] {
			saved.Biomes = append(saved.Biomes, biomeRun{ID: w.biomes[biome]})
		}
		saved.Biomes[len(saved.Biomes)-1].Cells++
	}
	return saved
}

// Load reads a journal, up to a line that a crash cut short. Everything that
// it read counts as unsaved, so the next Save can start a compact journal.
func (w *World) Load(journal io.Reader) error {
	decoder := json.NewDecoder(journal)
	for {
		var saved savedChunk
		if err := decoder.Decode(&saved); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return nil
		} else if err != nil {
			return err
		}
		c := &chunk{data: saved.Data}
		for _, kind := range saved.Blocks {
			b := NewBlock(kind.ID, kind.State)
			for _, index := range kind.At {
				c.put(index, b)
			}
		}
		for _, run := range saved.Biomes {
			for range min(run.Cells, biomeCells) {
				c.biomes = append(c.biomes, w.biomeIndex(run.ID))
			}
		}
		if c.biomes != nil && len(c.biomes) != biomeCells {
			return errors.New("a chunk has the wrong number of biome cells")
		}
		w.chunks[saved.At], w.unsaved[saved.At] = c, true
	}
}
