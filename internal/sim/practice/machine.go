package practice

import "chessuhc/internal/sim/practice/text"

// command is one parsed line: the steps of `execute`, then what it ends with.
type command struct {
	steps []step
	// Exactly one of these is set.
	action  action
	call    *call    // function
	returns *outcome // return <value>, return fail
}

// action is an ordinary command, run for one source.
type action func(src *source) (int, error)

// step turns each source into any number of sources, which it appends to out.
type step struct {
	apply   func(src *source, out []source) ([]source, error)
	forks   bool // from here on errors are swallowed
	returns bool // `return run`, which has no apply
}

type outcome struct {
	success bool
	value   int
}

// frame is one running function.
type frame struct {
	returned bool
	outcome
}

// machine is the state of the command that is running.
type machine struct {
	active  bool
	quota   int // operations left before the chain limit
	rewards []reward
	glanced []*entity
	spare   [][]source
	parsed  map[parseKey]*command
	texts   map[string]*text.Component // stored JSON text, parsed
}

// reward is an advancement's function, waiting for the command that earned it to end.
type reward struct {
	function *function
	src      source
}

// topLevel runs a command or function that nothing else called.
func (s *Server) topLevel(run func()) {
	limit := max(1, s.rule(overworld, "max_command_sequence_length"))
	s.active, s.quota = true, limit
	run()
	if s.quota < 0 {
		s.infof("Command execution stopped due to limit (executed %d commands)", limit)
	}
	s.active, s.rewards = false, nil
}

// spend reports whether the chain limit allows one more operation.
func (s *Server) spend() bool {
	s.quota--
	return s.quota >= 0
}

func (s *Server) borrow() []source {
	if n := len(s.spare); n > 0 {
		list := s.spare[n-1]
		s.spare = s.spare[:n-1]
		return list
	}
	return make([]source, 0, 4)
}

func (s *Server) giveBack(list []source) { s.spare = append(s.spare, list[:0]) }

// execute runs a command. As in the game, each step is applied to all sources
// before the next, so every condition is judged before any source acts.
func (s *Server) execute(cmd *command, origin *source, f *frame) {
	sources := append(s.borrow(), *origin)
	sources[0].stores = nil
	var forked, returning bool
	for i := range cmd.steps {
		st := &cmd.steps[i]
		if st.returns {
			if len(sources) == 0 {
				break
			}
			returning = true
			continue
		}
		forked = forked || st.forks
		next := s.apply(st, sources, forked)
		s.giveBack(sources)
		sources = next
	}
	if returning {
		*f = frame{returned: true}
		sources = sources[:min(1, len(sources))]
	}
	s.stats.Commands += max(1, len(sources))
	if last := s.conclude(cmd, sources, forked, returning); returning || cmd.returns != nil && len(sources) > 0 {
		*f = frame{true, last}
	}
	s.giveBack(sources)
}

func (s *Server) apply(st *step, sources []source, forked bool) []source {
	next := s.borrow()
	if !s.spend() {
		return next
	}
	for i := range sources {
		if more, err := st.apply(&sources[i], next); err != nil {
			s.fail(&sources[i], err, forked)
		} else {
			next = more
		}
	}
	if len(next) > 1 && len(next) >= s.rule(overworld, "max_command_forks") {
		return next[:0]
	}
	return next
}

func (s *Server) fail(src *source, err error, forked bool) {
	src.finish(outcome{})
	if !forked && src.heard() {
		s.reply(src.sender, err.Error())
	}
}

// conclude runs the end of a command for each source, and returns the last outcome.
func (s *Server) conclude(cmd *command, sources []source, forked, returning bool) (last outcome) {
	if cmd.call != nil {
		return s.callAll(cmd.call, sources, forked, returning)
	}
	for i := range sources {
		src := &sources[i]
		if cmd.returns != nil {
			last = *cmd.returns
			src.finish(last)
			continue
		}
		if !s.spend() {
			break
		}
		if value, err := cmd.action(src); err != nil {
			last = outcome{}
			s.fail(src, err, forked)
		} else {
			last = outcome{true, value}
			src.finish(last)
		}
		s.payRewards()
	}
	return last
}

// run runs the lines of a function, in silence.
func (s *Server) run(lines []*command, caller *source) (f frame) {
	if !s.spend() {
		return f
	}
	src := *caller
	src.sender = nil
	for _, line := range lines {
		if s.execute(line, &src, &f); f.returned || s.quota < 0 {
			break
		}
	}
	return f
}

// runAlone runs a function that the game itself calls. Within a command it waits for that command to end.
func (s *Server) runAlone(fn *function, src source) {
	switch {
	case fn == nil || fn.macro():
	case s.active:
		s.rewards = append(s.rewards, reward{fn, src})
	default:
		s.topLevel(func() { s.run(fn.lines, &src) })
	}
}

func (s *Server) payRewards() {
	due := s.rewards
	s.rewards = nil
	for i := range due {
		s.run(due[i].function.lines, &due[i].src)
	}
}
