// Package discordtest is a Discord webhook on loopback, as strict as Discord's documentation
// says that the real one is. It shares no code with the client that it checks.
package discordtest

import (
	"cmp"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Token is the secret part of every Server's address.
const Token = "m0ck-T0ken_never-shown"

const path = "/api/v10/webhooks/1234/" + Token

// Server is one webhook and its channel.
type Server struct {
	*httptest.Server
	Now   func() time.Time // for the wait that a 429 imposes
	Forum bool             // the channel takes posts only in a thread

	mu       sync.Mutex
	messages []Message
	lastID   int
	requests []string
	faults   []string
	answers  []http.HandlerFunc
	deleted  bool // the webhook
	told     bool // that it is
	until    time.Time
}

// Message is a post as it stands.
type Message struct {
	ID    string
	Text  string // the content, then each embed's title, description and fields, in Markdown
	Files map[string][]byte
	Edits int

	content string
	embeds  []embed
}

// New starts a server that speaks plain HTTP.
func New() *Server {
	s := NewUnstarted()
	s.Start()
	return s
}

// NewUnstarted leaves it to the caller to Start or StartTLS.
func NewUnstarted() *Server {
	s := &Server{Now: time.Now}
	s.Server = httptest.NewUnstartedServer(http.HandlerFunc(s.serve))
	return s
}

// Webhook is the address for discord.webhook.
func (s *Server) Webhook() string { return s.URL + path }

// Messages is the channel, oldest first.
func (s *Server) Messages() []Message { return locked(s, &s.messages) }

// Requests is the method of each request so far.
func (s *Server) Requests() []string { return locked(s, &s.requests) }

// Faults is all that a client should not have done, whether or not Discord would have refused it.
func (s *Server) Faults() []string { return locked(s, &s.faults) }

func locked[T any](s *Server, list *[]T) []T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(*list)
}

// Then has the next requests answered by these, one each. A nil one is answered as usual.
func (s *Server) Then(answers ...http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answers = append(s.answers, answers...)
}

// RateLimit is an answer for Then: a 429, after which a request that comes too soon is a fault.
func (s *Server) RateLimit(wait time.Duration) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.until = s.Now().Add(wait)
		s.tooSoon(w)
	}
}

func (s *Server) tooSoon(w http.ResponseWriter) {
	seconds := s.until.Sub(s.Now()).Seconds()
	w.Header().Set("Retry-After", fmt.Sprint(math.Ceil(seconds)))
	reply(w, http.StatusTooManyRequests, `{"message": "You are being rate limited.", "retry_after": %.3f, "global": false}`, seconds)
}

// DeleteWebhook makes every request a 404. More than one is a fault.
func (s *Server) DeleteWebhook() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.deleted = true
}

// DeleteMessages empties the channel, as a moderator might.
func (s *Server) DeleteMessages() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.messages = nil
}

func reply(w http.ResponseWriter, status int, format string, args ...any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	fmt.Fprintf(w, format, args...)
}

func refuse(w http.ResponseWriter, status, code int, message string) {
	reply(w, status, `{"message": %q, "code": %d}`, message, code)
}

var userAgent = regexp.MustCompile(`^DiscordBot \(\S+, \S+\)`)

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	p, invalid := readPost(r)
	s.mu.Lock()
	s.requests = append(s.requests, r.Method)
	early := s.Now().Before(s.until)
	if len(s.answers) > 0 && !early {
		answer := s.answers[0]
		if s.answers = s.answers[1:]; answer != nil {
			s.mu.Unlock()
			answer(w, r)
			return
		}
	}
	defer s.mu.Unlock()
	id, ofMessage := strings.CutPrefix(r.URL.Path, path+"/messages/")
	at := slices.IndexFunc(s.messages, func(m Message) bool { return m.ID == id })
	switch {
	case !userAgent.MatchString(r.UserAgent()):
		s.faults = append(s.faults, "the User-Agent is "+r.UserAgent())
		w.WriteHeader(http.StatusForbidden)
	case early:
		s.faults = append(s.faults, "a request came before the wait was over")
		s.tooSoon(w)
	case s.deleted:
		if s.told {
			s.faults = append(s.faults, "a deleted webhook was used again")
		}
		s.told = true
		refuse(w, http.StatusNotFound, 10015, "Unknown Webhook")
	case !ofMessage && r.URL.Path != path:
		refuse(w, http.StatusUnauthorized, 50027, "Invalid Webhook Token")
	case s.Forum && !r.URL.Query().Has("thread_id"):
		refuse(w, http.StatusBadRequest, 220001, "Webhooks posted to forum channels must have a thread_name or thread_id")
	case ofMessage && at < 0:
		refuse(w, http.StatusNotFound, 10008, "Unknown Message")
	case ofMessage && r.Method == http.MethodDelete:
		s.messages = slices.Delete(s.messages, at, at+1)
		w.WriteHeader(http.StatusNoContent)
	case ofMessage && r.Method == http.MethodPatch, !ofMessage && r.Method == http.MethodPost:
		s.write(w, r, at, p, invalid)
	default:
		w.WriteHeader(http.StatusMethodNotAllowed)
	}
}

// write edits the message at an index, or adds one.
func (s *Server) write(w http.ResponseWriter, r *http.Request, at int, p post, invalid error) {
	var m Message
	if at >= 0 {
		m = s.messages[at]
		m.Edits++
	}
	if err := cmp.Or(invalid, p.apply(&m)); err != nil {
		s.faults = append(s.faults, err.Error())
		refuse(w, http.StatusBadRequest, 50035, "Invalid Form Body")
		return
	}
	if p.Mentions == nil || p.Mentions.Parse == nil || len(p.Mentions.Parse) > 0 {
		s.faults = append(s.faults, "a message could ping")
	}
	if at >= 0 {
		s.messages[at] = m
	} else {
		s.lastID++
		m.ID = strconv.Itoa(9000 + s.lastID)
		s.messages = append(s.messages, m)
	}
	if at < 0 && r.URL.Query().Get("wait") != "true" {
		s.faults = append(s.faults, "a post did not wait to be confirmed")
		w.WriteHeader(http.StatusNoContent)
		return
	}
	reply(w, http.StatusOK, `{"id": %q}`, m.ID)
}
