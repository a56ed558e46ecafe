package practice

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// roster is every player as last saved. They share one file, a line each, since
// hundreds of files would make each save-all slow.
type roster struct {
	lines   map[uuid][]byte
	changed bool
}

func (s *Server) readPlayers() error {
	s.roster.lines = map[uuid][]byte{}
	path := s.savePath("players.jsonl")
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for line := range bytes.Lines(data) {
		var p player
		if err := json.Unmarshal(line, &p); err != nil {
			return fmt.Errorf("read %s: %w", path, err)
		}
		s.roster.lines[p.UUID] = line
	}
	return err
}

func (s *Server) loadPlayer(id uuid) (*player, error) {
	line := s.roster.lines[id]
	if line == nil {
		return s.newPlayer(id), nil
	}
	p := &player{}
	err := json.Unmarshal(line, p)
	p.presetAttributes()
	return p, err
}

func (s *Server) savePlayer(p *player) {
	line, err := json.Marshal(p)
	if s.keep(err); err == nil {
		s.roster.lines[p.UUID], s.roster.changed = append(line, '\n'), true
	}
}

func (s *Server) writePlayers() {
	if !s.roster.changed {
		return
	}
	var data []byte
	for _, line := range s.roster.lines {
		data = append(data, line...)
	}
	s.roster.changed = false
	s.keep(replaceFile(s.savePath("players.jsonl"), data))
}

func (s *Server) savePlayers() {
	for _, p := range s.players {
		s.savePlayer(p)
	}
	s.writePlayers()
}
