package practice

import (
	"errors"
	"fmt"
	"strings"

	"chessuhc/internal/sim/practice/syntax"
)

// failure is a command's error, in the game's words.
type failure string

func (f failure) Error() string { return string(f) }

func failf(format string, args ...any) error { return failure(fmt.Sprintf(format, args...)) }

const (
	errNoEntity  = failure("No entity was found")
	errNoPlayer  = failure("No player was found")
	errNotLoaded = failure("That position is not loaded")
	errNotPlayer = failure("A player is required to run this command here")
	errNotEntity = failure("An entity is required to run this command here")
)

// sender is whoever typed a command: RCON, the console or a player.
type sender struct {
	name     string
	remote   bool
	recorded bool // its commands go in commands.txt
	player   *player
	replies  []string
}

// source is who runs a command, and where.
type source struct {
	server *Server
	sender *sender // nil inside a function, where nothing is said
	entity *entity
	pos    vec
	facing rotation
	eyes   bool // it is anchored there, not at the feet
	dim    *dimension
	stores *store
}

// store is one `execute store`, linked to those before it.
type store struct {
	earlier *store
	success bool // rather than the result
	put     func(value int)
}

func (src *source) finish(result outcome) {
	if src.stores != nil {
		src.stores.take(result)
	}
}

func (st *store) take(result outcome) {
	if st.earlier != nil {
		st.earlier.take(result)
	}
	if st.success {
		st.put(bit(result.success))
	} else {
		st.put(result.value)
	}
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (s *Server) spawnSource(from *sender) source {
	at := s.Spawn
	return source{server: s, sender: from, pos: vec{float64(at.X), float64(at.Y), float64(at.Z)}, dim: s.dimensions[overworld]}
}

func (s *Server) entitySource(from *sender, e *entity) source {
	return source{server: s, sender: from, entity: e, pos: e.Pos, facing: e.Facing, dim: s.dimensions[e.Dim]}
}

func (src *source) label() phrase {
	switch {
	case src.entity != nil:
		return src.entity.label()
	case src.sender != nil:
		return literal(src.sender.name)
	}
	return literal("Server")
}

func (s *Server) reply(to *sender, message string) {
	switch {
	case to == nil:
	case to.player != nil:
		s.tell(to.player, message)
	default:
		to.replies = append(to.replies, message)
	}
}

// heard reports whether anyone gets the source's messages. Busy commands ask before they word one.
func (src *source) heard() bool { return src.sender != nil }

// answerf gives the sender the answer to a query.
func (src *source) answerf(format string, args ...any) {
	if to := src.sender; to != nil && (to.player == nil || src.server.rule(to.player.Dim, "send_command_feedback") != 0) {
		src.server.reply(to, src.server.word(format, args...))
	}
}

// announcef tells the sender of a change, and offers the news to operators and the log.
func (src *source) announcef(format string, args ...any) {
	s, from := src.server, src.sender
	if from == nil {
		return
	}
	src.answerf(format, args...)
	if from.remote && !s.settings.broadcastRCON {
		return
	}
	news := s.word("[%s: %s]", src.label(), translate(format, args...))
	if s.rule(src.dim.index, "send_command_feedback") != 0 {
		for _, p := range s.players {
			if p != from.player && s.operator(p.UUID) != nil {
				s.tell(p, news)
			}
		}
	}
	if (from.remote || from.player != nil) && s.rule(src.dim.index, "log_admin_commands") != 0 {
		s.logSystem(news)
	}
}

// perform parses and runs a line that someone sent.
func (s *Server) perform(from *sender, src source, line string) {
	level := 4
	if from.player != nil {
		if level = 0; s.operator(from.player.UUID) != nil {
			level = s.operator(from.player.UUID).Level
		}
	}
	ours := true
	if s.options.Paper {
		line, ours = s.bukkit(from, line)
	} else {
		line = strings.TrimPrefix(line, "/")
	}
	if !ours {
		return
	}
	if from.recorded {
		s.records.command(line)
	}
	cmd, err := s.compile(line, level)
	s.keep(s.export.add(line, err == nil))
	if mistake := (*syntax.Error)(nil); errors.As(err, &mistake) {
		if from.recorded {
			note(&s.records.rejected, line+": "+mistake.Message)
		}
		s.reply(from, mistake.Message)
		if s.options.Paper && from.remote {
			s.reply(from, "\n")
		}
		s.reply(from, mistake.Context())
		return
	}
	s.topLevel(func() { s.execute(cmd, &src, &frame{}) })
}
