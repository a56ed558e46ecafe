package web

import (
	"errors"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"chessuhc/internal/api"
)

// privateGets is every GET that needs the token.
func privateGets(game string) []string {
	paths := []string{"/api/v1/status", "/api/v1/view", "/api/v1/events", "/api/v1/games", "/api/v1/overlay", "/api/v1/season", "/season.html", "/season.csv"}
	if game != "" {
		paths = append(paths, "/api/v1/games/"+game, "/replays/"+game)
	}
	for _, name := range pageNames {
		paths = append(paths, "/"+name, "/live/"+name)
	}
	return paths
}

var posts = []string{"/api/v1/commands", "/api/v1/spoil", "/live/caster", "/press", "/overlay", "/api/v1/overlay"}

const stop = `{"name": "stop"}`

func (s *site) expectUntouched() {
	s.t.Helper()
	if commands, spoils := s.asked(); len(commands) > 0 || spoils > 0 {
		s.t.Errorf("the backend was given %v and spoiled %d times", commands, spoils)
	}
}

func TestEveryRouteNeedsTheToken(t *testing.T) {
	s := newSite(t)
	for _, given := range []string{"", "Bearer ", "Bearer " + s.endpoint.Token[1:], s.endpoint.Token} {
		for _, path := range privateGets("2026-03-06-1") {
			if body := s.expect(401, "GET "+path, "", "Authorization", given); strings.Contains(body, "Mara") {
				t.Errorf("%s names a player to a stranger", path)
			}
		}
		for _, path := range posts {
			s.expect(401, "POST "+path, stop, "Authorization", given)
		}
	}
	s.expect(401, "GET /api/v1/status?token="+s.endpoint.Token, "", "Authorization", "")
	s.expectUntouched()
	if body := s.expect(200, "GET /healthz", "", "Authorization", ""); body != "ok\n" {
		t.Errorf("/healthz says %q", body)
	}
}

func TestLoginMovesTheTokenIntoACookie(t *testing.T) {
	s := newSite(t)
	form := []string{"Authorization", "", "Content-Type", "application/x-www-form-urlencoded"}
	for _, login := range [][2]string{
		{"GET " + strings.TrimPrefix(s.URL(), s.address("")), ""},
		{"POST /login", "token=" + s.endpoint.Token},
		{"POST /login", "token=" + s.URL()},
	} {
		resp := s.open(login[0], login[1], form...)
		if resp.StatusCode != http.StatusSeeOther || resp.Header.Get("Location") != "/" || len(resp.Cookies()) != 1 {
			t.Fatalf("%s: %d %v", login[0], resp.StatusCode, resp.Header)
		}
		cookie := resp.Cookies()[0]
		if !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode {
			t.Errorf("cookie %v", cookie)
		}
		if page := s.expect(200, "GET /game", "", "Authorization", "", "Cookie", cookie.Name+"="+cookie.Value); strings.Contains(page, s.endpoint.Token) {
			t.Error("the page holds the token")
		}
	}
	contains(t, s.expect(401, "GET /?token=stale", "", form...), "That is not the token")
	s.expect(401, "POST /login", "token=", form...)
}

func TestForeignHostIsRefused(t *testing.T) {
	s := newSite(t)
	s.expect(403, "GET /api/v1/view", "", "Host", "rebound.example")
	s.expect(403, "POST /api/v1/commands", stop, "Host", "rebound.example", "Origin", "http://rebound.example", "Sec-Fetch-Site", "same-origin")
	s.expectUntouched()
	s.expect(200, "GET /api/v1/view", "", "Host", "localhost:8080")
}

func TestHostsFollowTheListenAddress(t *testing.T) {
	for _, c := range []struct {
		listen, bound, host string
		want                bool
	}{
		{"127.0.0.1:1", "127.0.0.1", "[::1]:2", true},
		{"127.0.0.1:1", "127.0.0.1", "LOCALHOST.", true},
		{"127.0.0.1:1", "127.0.0.1", "localhost.example", false},
		{"127.0.0.1:1", "127.0.0.1", "127.0.0.1.example:1", false},
		{"127.0.0.1:1", "127.0.0.1", "192.0.2.7:1", false},
		{":1", "::", "192.0.2.7:8080", true},
		{":1", "::", "localhost:8080", true},
		{":1", "::", "rebound.example:1", false},
		{":1", "::", "", false},
		{"play.example:1", "192.0.2.7", "play.example:1", true},
	} {
		if got := hostsOf(c.listen, &net.TCPAddr{IP: net.ParseIP(c.bound)}).allow(c.host); got != c.want {
			t.Errorf("listening on %s, Host %q allowed: %v", c.listen, c.host, got)
		}
	}
}

func TestForeignOriginIsRefused(t *testing.T) {
	s := newSite(t)
	for _, path := range append(posts, "/login") {
		for _, origin := range []string{"http://other.example", "null", "http://127.0.0.1:1"} {
			s.expect(403, "POST "+path, stop, "Origin", origin)
		}
		s.expect(403, "POST "+path, stop, "Sec-Fetch-Site", "same-site")
	}
	s.expect(403, "GET /api/v1/view", "", "Origin", "http://other.example")
	s.expectUntouched()
	s.expect(200, "GET /game", "", "Sec-Fetch-Site", "cross-site") // a link in a chat
	s.expect(200, "POST /api/v1/commands", stop, "Origin", s.address(""))
	s.expect(200, "POST /api/v1/commands", stop, "Origin", "https://proxy.example", "Sec-Fetch-Site", "same-origin")
}

func TestGetChangesAndSpoilsNothing(t *testing.T) {
	s := newSite(t)
	for _, path := range privateGets("2026-03-06-1") {
		resp := s.open("GET "+path+"?spoil=1&name=stop", stop)
		policy := resp.Header.Get("Content-Security-Policy")
		if resp.StatusCode != http.StatusOK || resp.Header.Get("Cache-Control") != "no-store" ||
			!strings.Contains(policy, "default-src 'none'") || !strings.Contains(policy, "frame-ancestors 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s: %d %v", path, resp.StatusCode, resp.Header)
		}
	}
	s.expect(405, "GET /api/v1/commands?name=stop", stop)
	s.expect(405, "GET /api/v1/spoil", "")
	s.expectUntouched()
}

func TestBadBodiesNeverReachTheDaemon(t *testing.T) {
	s := newSite(t)
	s.expect(413, "POST /api/v1/commands", stop+strings.Repeat(" ", maxBody))
	contains(t, s.expect(400, "POST /api/v1/commands", `{"name": "timer", "secs": 60}`), "secs")
	for _, body := range []string{"", "name=stop", stop + stop, `{"name": "add", "count": "two"}`} {
		if answer := s.expect(400, "POST /api/v1/commands", body) + s.expect(200, "POST /press", body); strings.Contains(answer, "json:") {
			t.Errorf("%s is answered in Go's words: %s", body, answer)
		}
	}
	s.expectUntouched()
}

func TestOnlyGamesAreServedFromTheFolder(t *testing.T) {
	s := newSite(t)
	for _, path := range []string{"/api/v1/games/..%2Fdaemon", "/replays/..%2Fdaemon", "/replays/unknown", "/static/..%2Ftemplates%2Fgame.html"} {
		s.expect(404, "GET "+path, "")
	}
}

func TestTokenFileIsPrivateAndGoesAtClose(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, api.EndpointFile)
	must(t, os.WriteFile(path, []byte("left by a crash"), 0o644))
	server, err := Start(&fake{}, Options{Dir: dir})
	must(t, err)
	info, err := os.Stat(path)
	must(t, err)
	if runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("mode %v", info.Mode())
	}
	if !strings.HasPrefix(server.URL(), "http://127.0.0.1:") || server.endpoint.Token == newSite(t).endpoint.Token {
		t.Errorf("URL %s is not on loopback with a token of its own", server.URL())
	}

	if _, err := Start(&fake{}, Options{Dir: dir, Listen: server.endpoint.Address}); err == nil || !strings.Contains(err.Error(), "web.listen") {
		t.Errorf("a taken port: %v", err)
	}
	kept, err := os.ReadFile(path)
	must(t, err)
	contains(t, string(kept), server.endpoint.Token)

	must(t, errors.Join(server.Close(), server.Close()))
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("after Close: %v", err)
	}
}
