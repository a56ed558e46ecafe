package web

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"

	"chessuhc/internal/api"
	"chessuhc/internal/files/atomicfile"
	"chessuhc/internal/ui/theme"
)

// keyFile holds the overlay's key, in the config's folder. OBS keeps the address, so it outlives the daemon.
const keyFile = "overlay.key"

// mostOverlays bounds the work that those who hold a key can ask for.
const mostOverlays = 16

// overlayParts can be picked with ?show=.
var overlayParts = []string{"clock", "board", "feed", "players"}

// keys open the two overlays, and nothing else.
type keys struct {
	path   string
	mu     sync.Mutex
	secret string
}

// addresses is the paths of the two overlays.
type addresses struct {
	Public string `json:"public"`
	Secret string `json:"secret"`
}

func (k *keys) load() error {
	data, err := os.ReadFile(k.path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if k.secret = strings.TrimSpace(string(data)); len(k.secret) < len(rand.Text()) {
		return k.replace()
	}
	return nil
}

func (k *keys) replace() error {
	k.mu.Lock()
	defer k.mu.Unlock()
	secret := rand.Text()
	if err := atomicfile.Write(k.path, []byte(secret+"\n"), 0o600); err != nil {
		return err
	}
	k.secret = secret
	return nil
}

// Addresses derives each from the key, so that a player who is given the public one cannot make the other of it.
func (k *keys) Addresses() addresses {
	k.mu.Lock()
	defer k.mu.Unlock()
	path := func(kind string) string {
		sum := sha256.Sum256([]byte(kind + k.secret))
		return "/overlay/" + kind + "-" + hex.EncodeToString(sum[:16])
	}
	return addresses{path("public"), path("secret")}
}

// opens reports whether r is for one of the overlays, and for which.
func (k *keys) opens(r *http.Request) (secret, ok bool) {
	is := func(path string) bool { return subtle.ConstantTimeCompare([]byte(r.URL.Path), []byte(path)) == 1 }
	all := k.Addresses()
	return is(all.Secret), is(all.Secret) || is(all.Public)
}

func (s *Server) overlayAddresses(w http.ResponseWriter, _ *http.Request) {
	answer(w, http.StatusOK, s.keys.Addresses())
}

func (s *Server) replaceKey(w http.ResponseWriter, r *http.Request) {
	if err := s.keys.replace(); err != nil {
		fail(w, http.StatusInternalServerError, fmt.Sprintf("the key is unchanged: %v", err))
		return
	}
	s.overlayAddresses(w, r)
}

// pressReplace is replaceKey for the dashboard's button.
func (s *Server) pressReplace(w http.ResponseWriter, r *http.Request) {
	language := languageOf(r)
	out := outcome{Text: theme.Say(language, "web.overlay.replaced")}
	if !r.URL.Query().Has("confirmed") {
		out = outcome{Question: theme.Say(language, "web.overlay.replace_sure")}
	} else if err := s.keys.replace(); err != nil {
		out = outcome{Refused: true, Text: theme.Say(language, "web.overlay.unreplaced", "Reason", err)}
	}
	answer(w, http.StatusOK, out)
}

// overlayPage gets its language from its address alone: OBS has no cookies, and a preview must look the same.
func (s *Server) overlayPage(r *http.Request, view api.View) *page {
	p := s.newPage(r, "overlay", view)
	p.Language, p.Parts = theme.Language(view.Language), overlayParts
	if show := r.URL.Query().Get("show"); show != "" {
		p.Parts = strings.Split(show, ",")
	}
	return p
}

// Shows reports whether a part of the overlay was asked for.
func (p *page) Shows(part string) bool { return slices.Contains(p.Parts, part) }

// showOverlay serves an empty page. Its content comes by POST, so a chat's link preview tells the players nothing.
func (s *Server) showOverlay(w http.ResponseWriter, r *http.Request) {
	code := http.StatusOK
	if _, ok := s.keys.opens(r); !ok {
		code = http.StatusForbidden
	}
	language := s.backend.View(r.URL.Query().Get("language")).Language
	s.show(w, code, s.overlayPage(r, api.View{Language: language}), "overlay-page")
}

func (s *Server) followOverlay(w http.ResponseWriter, r *http.Request) {
	language := s.backend.View(r.URL.Query().Get("language")).Language
	// The reason may be on air, so it never holds the server's address.
	refuse := func(id string) error { return &api.Refusal{Reason: theme.Say(language, "web.overlay."+id)} }
	if _, ok := s.keys.opens(r); !ok {
		fail(w, http.StatusForbidden, refuse("wrong_key").Error())
		return
	}
	defer s.overlays.Add(-1)
	if s.overlays.Add(1) > mostOverlays {
		fail(w, http.StatusTooManyRequests, refuse("crowded").Error())
		return
	}
	s.stream(w, r, func() ([]event, error) {
		secret, ok := s.keys.opens(r)
		if !ok {
			return nil, refuse("wrong_key")
		}
		if !secret {
			return s.overlayPage(r, s.backend.View(language)).regions("scene")
		}
		view, err := s.backend.Cast(r.Context(), language, true)
		if err != nil {
			return nil, refuse("untold")
		}
		p := s.overlayPage(r, view)
		p.Spoiled = true
		return p.regions("scene")
	})
}
