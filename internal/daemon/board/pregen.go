package board

import (
	"context"
	"errors"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/lang"
	"chessuhc/internal/world/terrain"
)

// Progress is how far the board is generated.
func (b *Board) Progress(game director.State) (p api.Pregen) {
	if pregen := b.stored.Pregen; pregen != nil {
		p.Done, p.Total = pregen.Progress()
		p.Ocean = pregen.OceanPercent()
		if b.mustRehearse(game) {
			p.Done = min(p.Done, p.Total-1)
		}
	}
	return p
}

// Busy reports whether Work has anything to do.
func (b *Board) Busy(s Scope) bool {
	return b.stored.Pregen != nil && (!b.stored.Pregen.Finished() || abandoned(s) || b.mustRehearse(s.Game))
}

func (b *Board) mustRehearse(game director.State) bool {
	return game.Phase == director.Lobby && !b.rehearsed
}

func abandoned(s Scope) bool { return s.Game.Phase == director.Idle || !s.Config.World.Pregenerate }

// Work does one slice of the board's generation, which goes on into the game if the deal came early.
// It returns what there is to say. Commit afterwards, even after a failure: the cursor names the chunks that are forced.
func (b *Board) Work(ctx context.Context, s Scope) (news []director.Tell, err error) {
	p := b.stored.Pregen
	if abandoned(s) {
		if err = p.Release(ctx, s.Client.Exec); err == nil {
			b.stored.Pregen = nil
		}
		return nil, err
	}
	chores := terrain.Chores{ClearItems: s.Game.Phase == director.Lobby}
	if w := s.Config.World; w.Paint {
		chores.LightBiome, chores.DarkBiome = w.LightBiome, w.DarkBiome
	}
	if !p.Finished() {
		survey, problem := s.survey(), p.Problem
		if s.Game.Phase == director.Lobby {
			survey = b.atlas.Over(survey)
		}
		if err = p.Step(ctx, s.Client.Exec, survey, chores); p.Problem != problem {
			news = append(news, director.Tell{To: director.Audience{Host: true}, Text: director.Plain(p.Problem)})
		}
		if err != nil || !p.Finished() {
			return news, err
		}
	}
	if b.mustRehearse(s.Game) {
		if _, err := b.LayOut(ctx, s); errors.Is(err, ErrUnfit) {
			news = append(news, director.Tell{To: director.Audience{Host: true}, Text: lang.TextOf(err)})
		} else if err != nil {
			return news, err
		}
		b.rehearsed = true
	}
	text := director.Say("daemon.pregen.done", lang.Count("Ocean", p.OceanPercent()))
	news = append(news, director.Tell{To: director.Audience{Everyone: true}, Text: text})
	if p.OceanPercent() > 50 && s.Game.Phase == director.Lobby {
		news = append(news, director.Tell{To: director.Audience{Host: true}, Text: director.Say("daemon.pregen.ocean")})
	}
	return news, nil
}
