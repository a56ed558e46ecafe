package config

import (
	"strings"

	"chessuhc/internal/api"
)

func (l *layered) season() api.Season {
	s := api.Season{Points: api.Points(l.Season.Points), From: l.Season.From, To: l.Season.To, CountStopped: l.Season.CountStopped}
	for _, typed := range l.Season.Exclude {
		s = s.Without(strings.Split(typed, ",")...) // "a, b" without brackets
	}
	if err := s.Check(); err != nil {
		l.at["season.to"].Errorf("%v", err)
	}
	return s
}
