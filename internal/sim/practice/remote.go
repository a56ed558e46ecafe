package practice

import (
	"fmt"
	"slices"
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
	Stall      time.Duration // run the command, and hold back the reply this long
	Wipe       bool          // a second client clears the reply buffer: the reply is empty
	Garble     string        // a second client's output lands in the buffer, before the reply
}

// remote is the state that RCON's goroutines share outside the server's lock.
type remote struct {
	packets atomic.Int64

	mu     sync.Mutex
	buffer string // vanilla has one for all connections
	faults func(command string) Fault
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
	if fault.DropBefore {
		return "", false
	}
	s.remote.edit(func(string) string { return "" })
	s.lock()
	if ok = s.running(); ok {
		reply = s.runRemote(command)
	}
	if !s.options.Paper {
		reply = s.remote.edit(func(others string) string { return others + reply })
	}
	s.unlock()
	if fault.Stall > 0 {
		select {
		case <-time.After(fault.Stall):
		case <-s.stopped:
		}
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

// bukkit does what Paper does to a command before the vanilla parser sees it.
// It reports false if Paper answers the command itself.
func (s *Server) bukkit(from *sender, line string) (string, bool) {
	if strings.TrimSpace(line) == "" {
		return "", false
	}
	if s.version.since("1.21.6") {
		line = strings.TrimPrefix(line, "/")
	} else {
		line = strings.Join(slices.DeleteFunc(strings.Split(line, " "), func(word string) bool { return word == "" }), " ")
	}
	switch verb, _, _ := strings.Cut(line, " "); {
	case verb == "version":
		s.reply(from, fmt.Sprintf("§fThis server is running Paper version %s-practice\n", s.version.id))
	case verb == "reload" && !s.version.since("1.21.7"):
		s.reply(from, "§cAre you sure you wish to reload your server? If so, type §e/reload confirm\n")
	default:
		return line, true
	}
	return "", false
}
