package daemon

import (
	"fmt"
	"math"
	"slices"
	"time"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/history"
)

func seconds(t director.Ticks) float64 { return float64(t) / float64(director.Second) }

// note adds a step's moments to the history. Was is the state before it, which `stop` wipes.
func (w *work) note(was director.State, intents []director.Intent) {
	game := w.state
	if len(game.Seats) == 0 {
		game = was
	}
	for _, intent := range intents {
		m, is := intent.(director.Moment)
		if !is {
			continue
		}
		seat := func(n int) []director.Seat {
			if i := n - director.FirstSeat; i >= 0 && i < len(game.Seats) {
				return game.Seats[i : i+1]
			}
			return nil
		}
		if m.Kind == director.MomentDeal {
			m.Name = seat(m.Seat)[0].Name
		}
		if m.Kind == director.MomentCapture {
			w.history.Frames = append(w.history.Frames, frame(game.Played, slices.Concat(seat(m.Seat), seat(m.Target))))
		}
		w.history.Moments = append(w.history.Moments, history.Moment{
			At: seconds(game.Played), Clock: int(m.Clock / director.Second), Kind: string(m.Kind),
			Seat: m.Seat, Target: m.Target, Role: m.Role, Camp: m.Camp, Card: m.Card,
			Square: m.Square, Name: m.Name, Number: m.Number, Failed: m.Failed,
		})
	}
}

func frame(played director.Ticks, seats []director.Seat) history.Frame {
	f := history.Frame{At: seconds(played), Spots: make([][3]int, len(seats))}
	for i, seat := range seats {
		f.Spots[i] = [3]int{seat.Number, int(math.Floor(seat.Spot.X)), int(math.Floor(seat.Spot.Z))}
	}
	return f
}

// keepHistory queues the work's history for the next commit, and files a game that has ended.
func (d *Daemon) keepHistory(was director.State, w *work) {
	evening := &d.record.Evening
	if w.dealt != nil {
		evening.Started = time.Now()
		evening.GameID = fmt.Sprintf("%s-%d", evening.Started.Format("2006-01-02-150405"), w.state.Game)
		d.history = w.history
	} else {
		d.history.Moments, d.history.Frames = append(d.history.Moments, w.history.Moments...), append(d.history.Frames, w.history.Frames...)
	}
	for i := range w.history.Moments {
		d.noteMoment(&d.history.Moments[len(d.history.Moments)-len(w.history.Moments)+i], w.state)
	}
	// Larger games and later hours get fewer frames, so that a replay stays small enough to share.
	every := director.Ticks(max(4, len(w.state.Seats)/5)) * director.Second << min(w.state.Played/(3600*director.Second), 8)
	if w.state.Played/every != was.Played/every || was.Played == 0 && w.state.Played > 0 {
		placed := slices.DeleteFunc(slices.Clone(w.state.Seats), func(s director.Seat) bool { return !s.Alive || s.Adrift })
		if len(placed) > 0 {
			d.history.Frames = append(d.history.Frames, frame(w.state.Played, placed))
		}
	}

	var err error
	switch {
	case was.Phase == director.Ended && w.state.Phase.Running():
		err = d.reopen()
	case w.last.Phase.Running() && w.state.Phase == director.Ended:
		err = d.file(w.state)
	case w.last.Phase.Running() && !w.state.Phase.Running():
		err = d.file(w.last)
	}
	if err != nil {
		d.tellHost(director.Say("daemon.no_replay", plain("Reason", err.Error())))
	}
}

func (d *Daemon) noteMoment(m *history.Moment, game director.State) {
	switch director.MomentKind(m.Kind) {
	case director.MomentReveal:
		d.record.Evening.Reveals = append(d.record.Evening.Reveals, api.Reveal{Seconds: m.Clock, Card: m.Role, Square: m.Square})
	case director.MomentCapture:
		d.saveWorld()
		fallthrough
	case director.MomentResurrection:
		if i := m.Seat - director.FirstSeat; i < len(game.Seats) {
			m.Cause = d.causes[game.Seats[i].Name]
			delete(d.causes, game.Seats[i].Name)
		}
	default:
	}
}

// reopen makes sure that no file gives away a game in play: a revive can undo
// its end, and a crash can fall between filing it and the commit.
func (d *Daemon) reopen() error {
	if !d.record.Game.Phase.Running() {
		return nil
	}
	id := d.record.Evening.GameID
	d.public.games = slices.DeleteFunc(slices.Clone(d.public.games), func(g string) bool { return g == id })
	return history.Remove(d.config.Dir, id)
}

// file keeps a finished game.
func (d *Daemon) file(game director.State) error {
	read := func(each func(store.History)) error {
		err := d.store.History(each)
		each(d.history)
		return err
	}
	evening := d.record.Evening
	g := &history.Game{
		Format: history.Format, ID: evening.GameID, Started: evening.Started, Minecraft: d.stage.Version.ID,
		Language: d.config.Language, Square: game.Square, Length: int(math.Ceil(seconds(game.Played))), Winner: game.Winner,
	}
	if err := read(func(h store.History) { g.Moments = append(g.Moments, h.Moments...) }); err != nil {
		return err
	}
	g.Camps, g.Cards = named(d.rules.Cards)
	for _, seat := range game.Seats {
		g.Seats = append(g.Seats, history.Seat{Seat: seat.Number, Name: seat.Name, Role: seat.Role, Camp: seat.Camp, Alive: seat.Alive})
	}
	for _, site := range d.record.Sites {
		centre := site.Centre()
		g.Landmarks = append(g.Landmarks, history.Landmark{Name: d.structureName(site.ID), X: int(centre.X), Z: int(centre.Z)})
	}
	frames := func(write func([]history.Frame)) error {
		return read(func(h store.History) { write(h.Frames) })
	}
	if err := history.SaveWith(d.config.Dir, g, frames); err != nil {
		return err
	}
	d.public.games = append([]string{g.ID}, d.public.games...)
	return nil
}

func named(set *cards.Set) (camps, all []history.Named) {
	for _, n := range set.Nations {
		camps = append(camps, history.Named{ID: n.ID, Name: n.Name})
	}
	for _, u := range set.Units {
		all = append(all, history.Named{ID: u.ID, Kind: "unit", Name: u.Name, Symbol: u.Symbol})
	}
	for _, o := range set.Orders {
		all = append(all, history.Named{ID: o.ID, Kind: "order", Name: o.Name})
	}
	for _, c := range set.Countermeasures {
		all = append(all, history.Named{ID: c.ID, Kind: "countermeasure", Name: c.Name})
	}
	return camps, all
}
