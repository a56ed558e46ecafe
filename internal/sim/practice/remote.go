package practice

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"chessuhc/internal/sim/practice/wire"
)

// Fault is what goes wrong with one RCON command. The zero Fault is nothing.
type Fault struct {
	DropBefore bool          // close the connection; the command does not run
	DropAfter  bool          // run the command, then close the connection with no reply
	Refuse     string        // answer this; the command does not run
	Stall      time.Duration // run the command, and hold back the reply this long
	Wipe       bool          // a second client clears the reply buffer: the reply is empty
	Garble     string        // a second client's output lands in the buffer, before the reply
	// Rewrite, if set, changes the reply, as a fork or a plugin that words or cuts it in its own way does.
	Rewrite func(reply string) string
}

// Link is what the way to the server is like. The zero Link is perfect.
type Link struct {
	Delay time.Duration // added to each round trip, logins and the requests that only mark the end of a reply included
	// SplitOver, if not 0, is the largest packet that arrives in one read. On a larger one the server hangs up.
	// A packet is 14 bytes longer than its command.
	SplitOver int
	// SaveTime is how long save-all keeps the server from answering anyone. Ticks go on if the caller runs them.
	SaveTime time.Duration
}

// SetLink changes the link for all connections, from their next request on.
func (s *Server) SetLink(link Link) {
	s.remote.mu.Lock()
	defer s.remote.mu.Unlock()
	s.remote.link = link
}

// arrive holds a packet up as the link would, and reports whether it arrives whole.
func (s *Server) arrive(size int) bool {
	s.remote.mu.Lock()
	link := s.remote.link
	s.remote.mu.Unlock()
	s.sleep(link.Delay)
	return link.SplitOver == 0 || size <= link.SplitOver
}

// sleep ends early if the server stops.
func (s *Server) sleep(d time.Duration) {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-s.stopped:
		}
	}
}

// busy adds the time that some saves take to the server's work, and returns how long it will be at it.
func (r *remote) busy(saves int) time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	left := max(0, time.Until(r.busyUntil)) + time.Duration(saves)*r.link.SaveTime
	r.busyUntil = time.Now().Add(left)
	return left
}

// remote is the state that RCON's goroutines share outside the server's lock.
type remote struct {
	packets atomic.Int64

	mu        sync.Mutex
	buffer    string // vanilla has one for all connections
	faults    func(command string) Fault
	link      Link
	busyUntil time.Time
}

// SetFaults has each RCON command put to the hook before it runs; nil ends that.
// The hook runs on the connection's goroutine and may call the server, but not Close or Crash.
func (s *Server) SetFaults(hook func(command string) Fault) {
	s.remote.mu.Lock()
	defer s.remote.mu.Unlock()
	s.remote.faults = hook
}

// Addr returns RCON's loopback address, or "" if RCON is off.
func (s *Server) Addr() string {
	if s.listener == nil {
		return ""
	}
	return s.listener.Addr()
}

// Password returns RCON's password.
func (s *Server) Password() string { return s.settings.password }

func (s *Server) bind() (err error) {
	if !s.settings.rcon || s.settings.password == "" {
		return nil
	}
	s.listener, err = wire.Listen(s.settings.port, wire.Config{
		Password: s.settings.password,
		Run:      s.serve,
		Arrive:   s.arrive,
		Packet:   func() { s.remote.packets.Add(1) },
		Log:      func(thread, message string) { s.log.write(thread, "INFO", message) },
	})
	if err != nil {
		return fmt.Errorf("open RCON: %w; stop the other server, or change rcon.port in server.properties", err)
	}
	return nil
}

func (s *Server) announceReady() {
	const done = `Done (0.100s)! For help, type "help"`
	if s.options.Paper {
		s.infof("Done preparing level %q (0.050s)", s.settings.level)
		defer s.infof(done)
	} else {
		s.infof(done)
	}
	switch {
	case !s.settings.rcon:
		s.logf("WARN", "RCON is off: enable-rcon is not true in server.properties")
	case s.listener == nil:
		s.logf("WARN", "No rcon password set in server.properties, rcon disabled!")
	default:
		s.infof("Starting remote control listener")
		s.infof("Thread RCON Listener started")
		s.infof("RCON running on %s", s.Addr())
		s.listener.Start()
	}
}

// edit changes the shared buffer and returns what it then holds.
func (r *remote) edit(change func(string) string) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.buffer = change(r.buffer)
	return r.buffer
}

// serve runs one command for a connection. As in vanilla, the reply buffer is
// cleared before the wait for the server, so two clients can get each other's output.
func (s *Server) serve(command string) (reply string, ok bool) {
	s.remote.mu.Lock()
	hook := s.remote.faults
	s.remote.mu.Unlock()
	var fault Fault
	if hook != nil {
		fault = hook(command)
	}
	if fault.DropBefore || fault.Refuse != "" {
		return fault.Refuse, !fault.DropBefore
	}
	s.remote.edit(func(string) string { return "" })
	s.sleep(s.remote.busy(0))
	s.lock()
	saves := s.stats.Saves
	if ok = s.running(); ok {
		reply = s.runRemote(command)
	}
	if !s.options.Paper {
		reply = s.remote.edit(func(others string) string { return others + reply })
	}
	saving := s.remote.busy(s.stats.Saves - saves)
	s.unlock()
	s.sleep(saving + fault.Stall)
	if fault.Rewrite != nil {
		reply = fault.Rewrite(reply)
	}
	if fault.Wipe {
		reply = ""
	}
	return fault.Garble + reply, ok && !fault.DropAfter
}

// RCON runs a command as if it had come over RCON, with no connection and no limit of size.
// It does not count as a round trip, and is left out of commands.txt.
func (s *Server) RCON(command string) string {
	s.lock()
	defer s.unlock()
	if !s.running() {
		return ""
	}
	return s.answer(&sender{name: "Rcon", remote: true}, command, "")
}

// Console runs a command typed at the server's console and returns the answer, which is also logged.
func (s *Server) Console(line string) string {
	s.lock()
	defer s.unlock()
	if !s.running() {
		return ""
	}
	return s.answer(&sender{name: "Server"}, line, "\n")
}

func (s *Server) runRemote(command string) string {
	if s.reloadLeft > 0 {
		s.deferred = append(s.deferred, command)
		return ""
	}
	return s.answer(&sender{name: "Rcon", remote: true, recorded: true}, command, "")
}

func (s *Server) answer(from *sender, line, separator string) string {
	s.perform(from, s.spawnSource(from), line)
	if !from.remote {
		for _, message := range from.replies {
			s.logSystem(message)
		}
	}
	return strings.Join(from.replies, separator)
}
