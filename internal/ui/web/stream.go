package web

import (
	"bytes"
	"fmt"
	"hash/maphash"
	"io"
	"net/http"
	"time"
)

const (
	// streamPace is the least time between two updates, however fast the game runs.
	streamPace = 200 * time.Millisecond
	// streamBeat is the most. Players move without the public view changing, and a dead link must show.
	streamBeat = time.Second
	// streamQuiet is the longest that a stream says nothing. Proxies and static/live.js give up on a silent one.
	streamQuiet = 5 * time.Second
	// streamStall is how long a client may leave an update unread.
	streamStall = 30 * time.Second
)

// event is a server-sent event.
type event struct {
	name string
	data []byte
}

// stream sends what draw returns, now and whenever it differs, until the
// client leaves or draw fails. Since only a difference is sent, not even the
// timing of a public stream depends on a secret.
func (s *Server) stream(w http.ResponseWriter, r *http.Request, draw func() ([]event, error)) {
	changed := s.backend.Changed()
	events, err := draw()
	if err != nil {
		failFor(w, err)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	out := &sender{w: w, seed: maphash.MakeSeed(), sent: map[string]uint64{}}
	for out.send(events) == nil && r.Method != http.MethodHead && awaitNews(r, changed) {
		changed = s.backend.Changed()
		if events, err = draw(); err != nil {
			_ = out.send([]event{{"failure", []byte(err.Error())}}) // the stream ends either way
			return
		}
	}
}

// awaitNews reports whether the client is still there when it is time to look again.
func awaitNews(r *http.Request, changed <-chan struct{}) bool {
	select {
	case <-r.Context().Done():
		return false
	case <-time.After(streamPace):
	}
	select {
	case <-r.Context().Done():
		return false
	case <-changed:
	case <-time.After(streamBeat - streamPace):
	}
	return true
}

type sender struct {
	w    http.ResponseWriter
	seed maphash.Seed
	sent map[string]uint64 // the hash of each event's last data
	last time.Time
}

func (s *sender) send(events []event) error {
	var out bytes.Buffer
	for _, e := range events {
		if sum := maphash.Bytes(s.seed, e.data); s.sent[e.name] != sum {
			s.sent[e.name] = sum
			writeEvent(&out, e)
		}
	}
	if out.Len() == 0 && time.Since(s.last) < streamQuiet {
		return nil
	}
	out.WriteString(":\n\n") // a comment: the update is whole, and the link alive
	s.last = time.Now()
	control := http.NewResponseController(s.w)
	if err := control.SetWriteDeadline(s.last.Add(streamStall)); err != nil {
		return err
	}
	if _, err := out.WriteTo(s.w); err != nil {
		return err
	}
	return control.Flush()
}

func writeEvent(w io.Writer, e event) {
	fmt.Fprintf(w, "event: %s\n", e.name)
	// A bare carriage return ends a line too, so text could otherwise forge a field.
	for line := range bytes.FieldsFuncSeq(e.data, func(r rune) bool { return r == '\n' || r == '\r' }) {
		fmt.Fprintf(w, "data: %s\n", line)
	}
	fmt.Fprintln(w)
}
