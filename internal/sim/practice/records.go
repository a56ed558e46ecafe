package practice

import (
	"bufio"
	"errors"
	"hash/maphash"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// records keeps what a real server does not: the files under practice/, and the lists of what went wrong.
type records struct {
	dir      string
	commands *recordFile
	seen     map[uint64]struct{} // hashes of the lines in commands.txt
	chats    map[string]*recordFile
	dirty    []*recordFile

	unmodelled, rejected []string
}

type recordFile struct {
	*bufio.Writer
	file  *os.File
	dirty bool
}

func openRecords(dir string) (r *records, err error) {
	r = &records{dir: filepath.Join(dir, "practice"), seen: map[uint64]struct{}{}, chats: map[string]*recordFile{}}
	if err := os.MkdirAll(filepath.Join(r.dir, "chat"), 0o755); err != nil {
		return nil, err
	}
	path := filepath.Join(r.dir, "commands.txt")
	earlier, _ := os.ReadFile(path) // there is none at the first start
	for line := range strings.SplitSeq(string(earlier), "\n") {
		r.seen[fingerprint(line)] = struct{}{}
	}
	if r.commands, err = openRecordFile(path); err != nil {
		return nil, err
	}
	return r, nil
}

func openRecordFile(path string) (*recordFile, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	return &recordFile{Writer: bufio.NewWriter(file), file: file}, err
}

func (r *records) write(f *recordFile, line string) {
	_, _ = f.WriteString(line) // Flush reports the error
	_ = f.WriteByte('\n')
	if !f.dirty {
		f.dirty, r.dirty = true, append(r.dirty, f)
	}
}

var hashSeed = maphash.MakeSeed()

// longestRequest is the longest command that RCON takes.
const longestRequest = 1446

// fingerprint tells commands apart. Those too long for RCON count as one if only their numbers differ,
// since a macro can make one of each poll.
func fingerprint(line string) uint64 {
	if len(line) > longestRequest {
		line = strings.Map(func(r rune) rune {
			if r == '-' || r >= '0' && r <= '9' {
				return -1
			}
			return r
		}, line)
	}
	return maphash.String(hashSeed, line)
}

func (r *records) command(line string) {
	hash := fingerprint(line)
	if _, seen := r.seen[hash]; !seen {
		r.seen[hash] = struct{}{}
		r.write(r.commands, line)
	}
}

// chatPath escapes the name, which in offline mode may hold any punctuation.
func (r *records) chatPath(name string) string {
	return filepath.Join(r.dir, "chat", url.QueryEscape(name)+".txt")
}

func (r *records) chat(name, line string) (err error) {
	f := r.chats[name]
	if f == nil {
		if f, err = openRecordFile(r.chatPath(name)); err != nil {
			return err
		}
		r.chats[name] = f
	}
	r.write(f, line)
	return nil
}

func (r *records) flush() (err error) {
	for _, f := range r.dirty {
		f.dirty, err = false, errors.Join(err, f.Flush())
	}
	r.dirty = r.dirty[:0]
	return err
}

func (r *records) close() error {
	if r == nil {
		return nil
	}
	err := errors.Join(r.flush(), r.commands.file.Close())
	for _, f := range r.chats {
		err = errors.Join(err, f.file.Close())
	}
	return err
}

const maxFindings = 1000

// note adds a finding to a list, and reports whether it is new.
func note(list *[]string, finding string) bool {
	if len(*list) >= maxFindings || slices.Contains(*list, finding) {
		return false
	}
	*list = append(*list, finding)
	return true
}

// notModelled records that the server was asked for something it cannot simulate.
func (s *Server) notModelled(what string) error {
	err := failure("The practice server does not model " + what)
	if note(&s.records.unmodelled, what) {
		s.logf("ERROR", "%v", err)
	}
	return err
}

// Unmodelled lists what the server was asked to do and could not simulate. It should be empty.
func (s *Server) Unmodelled() []string {
	s.lock()
	defer s.unlock()
	return slices.Clone(s.records.unmodelled)
}

// Rejected lists the pack files, macro lines and RCON commands that did not
// parse, each with the reason. A real server keeps silent about most of these.
func (s *Server) Rejected() []string {
	s.lock()
	defer s.unlock()
	return slices.Clone(s.records.rejected)
}
