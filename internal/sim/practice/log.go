package practice

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// logFile is logs/latest.log. It has a lock of its own, since RCON's goroutines log too.
type logFile struct {
	mu     sync.Mutex
	path   string
	file   *os.File // nil if there is to be no log
	echo   func(string)
	closed bool
}

func openLog(dir string, options Options) (*logFile, error) {
	l := &logFile{path: filepath.Join(dir, "logs", "latest.log"), echo: options.Echo}
	if options.NoLog {
		return l, nil
	}
	if err := os.MkdirAll(filepath.Dir(l.path), 0o755); err != nil {
		return nil, err
	}
	return l, l.rotate()
}

// rotate packs the old log away as yyyy-MM-dd-N.log.gz and begins a new file.
func (l *logFile) rotate() (err error) {
	if old, err := os.ReadFile(l.path); err == nil {
		var archive string
		for n, taken := 1, true; taken; n++ {
			archive = filepath.Join(filepath.Dir(l.path), fmt.Sprintf("%s-%d.log.gz", time.Now().Format(time.DateOnly), n))
			_, err := os.Stat(archive)
			taken = err == nil
		}
		if err := errors.Join(os.WriteFile(archive, gzipped(old), 0o644), os.Remove(l.path)); err != nil {
			return fmt.Errorf("rotate the log: %w", err)
		}
	}
	l.file, err = os.OpenFile(l.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	return err
}

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write(data) // a buffer cannot fail
	_ = w.Close()
	return out.Bytes()
}

func (l *logFile) write(thread, level, message string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return
	}
	line := fmt.Sprintf("[%s] [%s/%s]: %s", time.Now().Format(time.TimeOnly), thread, level, message)
	if l.file != nil {
		_, _ = l.file.WriteString(line + "\n") // the game too plays on without its log
	}
	if l.echo != nil {
		l.echo(line)
	}
}

func (l *logFile) close() error {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed = true; l.file == nil {
		return nil
	}
	return l.file.Close()
}

// RotateLog starts a new latest.log, as the game does at midnight.
func (s *Server) RotateLog() error {
	l := s.log
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.file == nil || l.closed {
		return nil
	}
	return errors.Join(l.file.Close(), l.rotate())
}

func (s *Server) logf(level, format string, args ...any) {
	if s.log != nil {
		s.log.write("Server thread", level, fmt.Sprintf(format, args...))
	}
}

func (s *Server) infof(format string, args ...any) { s.logf("INFO", format, args...) }

// logSystem logs a system message, such as a join, a death or a command's feedback.
func (s *Server) logSystem(message string) {
	s.infof("%s%s", s.version.from("26.3", "System chat: ", ""), message)
}

// broadcast shows a system message to everyone, and logs it.
func (s *Server) broadcast(message string) {
	s.logSystem(message)
	for _, p := range s.players {
		s.tell(p, message)
	}
}

// chat shows a line that was typed or said.
func (s *Server) chat(thread, line string, signed bool) {
	if signed {
		s.log.write(thread, "INFO", line)
	} else {
		s.log.write(thread, "INFO", "[Not Secure] "+line)
	}
	for _, p := range s.players {
		s.tell(p, line)
	}
}
